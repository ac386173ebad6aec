# deb-rpm.sh sets the variables and gathers the files in the current folder.
name: steplab
version: ${VERSION}
arch: ${ARCH}
section: education
maintainer: The Steplab authors <steplab@example.org>
license: MIT
description: |-
  Lab for game-loop timing
  Steplab runs frame-based, variable-step and fixed-step game loops side by
  side, on emulated machines or on recorded frame times.
contents:
  - src: steplab
    dst: /usr/bin/steplab
  - src: steplab.desktop
    dst: /usr/share/applications/steplab.desktop
    file_info: {mode: 0644}
  - src: icon.png
    dst: /usr/share/icons/hicolor/256x256/apps/steplab.png
    file_info: {mode: 0644}
  - src: copyright
    dst: /usr/share/doc/steplab/copyright
    packager: deb
  - src: copyright
    dst: /usr/share/licenses/steplab/LICENSE
    type: license
    packager: rpm
overrides:
  deb:
    depends:
      - libc6 (>= 2.34)
      - libsdl2-2.0-0 (>= 2.0.12)
  rpm:
    # By library name, since each distribution names the package differently.
    depends:
      - libc.so.6(GLIBC_2.34)(64bit)
      - libSDL2-2.0.so.0()(64bit)
