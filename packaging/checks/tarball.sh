#!/usr/bin/env bash
# Runs the tarball's program on a system that has no SDL.
. "$(dirname "$0")/lib/check.sh"

runs_without_sdl() {
	in_container ldconfig --print-cache >libraries.txt
	fails grep -E 'libSDL|libX11' libraries.txt
	commands_work in_container app/steplab
}

window_runs_without_sdl() {
	install_in_container libx11-6 libxext6
	shows_every_scene window in_container app/steplab
}

# Most users have a GPU, so they get this path. Mesa's count of frames shows that
# the program did not fall back on SDL's software renderer.
draws_through_opengl() {
	export GALLIUM_HUD=fps GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$work
	SDL_RENDER_DRIVER=opengl shows_every_scene opengl app/steplab
	[ -s fps ]
}

unpack_tarball app
verify "has the licences" has_documents app
verify "needs glibc 2.34 at most" glibc_is_enough app/steplab
verify "passes smoke.sh" "$root/packaging/smoke.sh"

base_image steplab-base
start_container steplab-base
verify "the commands run on a clean Debian with neither SDL nor X11" runs_without_sdl
start_display
verify "given only libX11 and libXext, the window shows every scene" window_runs_without_sdl
verify "dragging the delay slider lengthens frames" slider_slows_frames in_container app/steplab

need opengl
verify "the window shows every scene through OpenGL too" draws_through_opengl
