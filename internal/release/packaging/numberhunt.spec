%global _rpmfilename %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm
%global _binary_payload w9.xzdio
%global _build_id_links none
%global _buildhost numberhunt
%global __os_install_post %{nil}
%global use_source_date_epoch_as_buildtime 1
%global clamp_mtime_to_source_date_epoch 1

Name: numberhunt
Version: @VERSION@
Release: 1
Summary: Party game in which up to four people race to tap the right numbers
License: MIT AND Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND OFL-1.1 AND Unlicense AND Zlib

# rpmbuild finds the linked libraries. These are loaded as the game runs.
Requires: libXcursor.so.1()(64bit) libXi.so.6()(64bit) libXinerama.so.1()(64bit) libXrandr.so.2()(64bit)
Requires: libasound.so.2()(64bit)
Recommends: libpulse.so.0()(64bit)
Suggests: speech-dispatcher

%description
Number Hunt is played at one computer, with a mouse, a keyboard, gamepads or phones.
It needs OpenGL 4.1, and X11 or XWayland.

%install
cp -a %{tree}/usr %{buildroot}

%files
/usr/bin/numberhunt
/usr/share/applications/numberhunt.desktop
/usr/share/icons/hicolor/*/apps/numberhunt.png
/usr/share/metainfo/*.xml
%license /usr/share/doc/numberhunt
