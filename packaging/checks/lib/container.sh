# shellcheck shell=bash disable=SC2154 # check.sh sets $cache and $work.
# Clean Debian systems to run in. They need no container engine and no registry:
# mmdebstrap makes the base, and buildah runs it in a chroot.

buildah() { command buildah --root "$cache/containers" --runroot "$cache/containers-run" "$@"; }

# base_image NAME [MMDEBSTRAP-OPTION]... makes the image once and keeps it.
base_image() {
	need containers
	if buildah inspect --type image "$1" >/dev/null 2>&1; then return; fi
	mmdebstrap --variant=apt "${@:2}" bookworm "$work/base.tar"
	local base
	base=$(buildah from scratch)
	buildah add "$base" "$work/base.tar" /
	buildah commit --rm "$base" "$1"
}

# start_container IMAGE makes the container that in_container runs in.
start_container() {
	container=$(buildah from --pull-never "$1")
	at_exit "buildah rm $container"
	# The container's user may not be ours.
	chmod 777 "$work"
}

# in_container COMMAND... runs in $work, with the display if there is one.
in_container() {
	local display=()
	[ -z "${DISPLAY:-}" ] || display=(--env "DISPLAY=$DISPLAY" --volume /tmp/.X11-unix:/tmp/.X11-unix)
	buildah run --isolation chroot --volume "$work:/data" --workingdir /data "${display[@]}" "$container" -- "$@"
}

install_in_container() {
	in_container apt-get update -qq
	in_container env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}
