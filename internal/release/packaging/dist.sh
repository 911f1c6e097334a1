#!/bin/sh
# Builds the Linux and Windows downloads, and puts them in dist/ once all are good.
. internal/release/packaging/common.sh

# One commit gives the same bytes each time.
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct 2>/dev/null || date +%s)
export SOURCE_DATE_EPOCH TZ=UTC LC_ALL=C
out=$work/dist
mkdir "$out"

floor=$GLIBC
[ "$floor" != host ] || floor=$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)

begin() {
	name=numberhunt_${VERSION}_$1_$2
	folder=$work/$name
	echo "Building $name"
	mkdir "$folder"
	add_texts "$folder"
}

check_glibc() {
	newest=$({ echo "$floor" && readelf -V "$1" | sed -n 's/.*Name: GLIBC_\([0-9.]*\).*/\1/p'; } | sort -V | tail -n 1)
	[ "$newest" = "$floor" ] || fail "$name needs glibc $newest, and may need only $floor."
}

linux_archive() {
	begin linux "$1"
	sh "$here/compile.sh" linux "$1" "$folder/numberhunt"
	check_glibc "$folder/numberhunt"
	tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" -I 'gzip -9n' -cf "$out/$name.tar.gz" "$name"
}

# linux_packages wraps the binary of the last archive.
linux_packages() {
	tree=$work/tree
	install_game "$folder/numberhunt" "$tree" /usr

	fill numberhunt.spec >"$work/numberhunt.spec"
	rpmbuild --quiet -bb --target x86_64 -D "_topdir $work/rpm" -D "_rpmdir $out" -D "tree $tree" "$work/numberhunt.spec" >/dev/null

	kilobytes=$(du -sk --apparent-size "$tree" | cut -f 1)
	mkdir "$tree/DEBIAN"
	fill control -e "s/@GLIBC@/$floor/" -e "s/@KILOBYTES@/$kilobytes/" >"$tree/DEBIAN/control"
	(cd "$tree" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$tree" "$out/numberhunt_${VERSION}_amd64.deb" >/dev/null
}

windows_archive() {
	begin windows amd64
	cp "$here/numberhunt.manifest" "$assets"
	fill numberhunt.rc -e "s/@NUMBERS@/$(echo "$VERSION" | tr . ,),0/" >"$assets/numberhunt.rc"
	(cd "$assets" && x86_64-w64-mingw32-windres numberhunt.rc resources.o)
	sh "$here/compile.sh" windows amd64 "$folder/numberhunt.exe" "$assets/resources.o"
	{ printf '==== The MinGW-w64 runtime ====\n\n' && cat /usr/share/doc/mingw-w64-common/copyright; } >>"$folder/THIRD-PARTY-LICENSES.txt"
	touch -d "@$SOURCE_DATE_EPOCH" "$folder"/*
	# No folder inside: Windows makes one when it unpacks.
	zip -q -9 -X -j "$out/$name.zip" "$folder"/*
}

for target in $TARGETS; do
	case $target in
	linux-amd64)
		linux_archive amd64
		linux_packages
		;;
	linux-arm64) linux_archive arm64 ;;
	windows-amd64) windows_archive ;;
	*) fail "There is no target $target; use linux-amd64, linux-arm64 or windows-amd64." ;;
	esac
done

(cd "$work" && for download in dist/*; do check_size "$download"; done)
(cd "$out" && sha256sum numberhunt* >SHA256SUMS)
rm -rf dist
mv "$out" dist
