#!/bin/sh
# Usage: sh compile.sh OS ARCH OUTPUT [OBJECT]
# Builds the game as it is released. OBJECT is linked in: the Windows resources.
# The Makefile sets STAMP, TOOLS and GLIBC.
set -eu
export GOOS="$1" GOARCH="$2" CGO_ENABLED=1 CGO_CFLAGS=-O2 CGO_LDFLAGS=-O2
# The game only gives miniaudio samples to play, so its file formats and its engine are left out.
for unused in DECODING ENCODING GENERATION RESOURCE_MANAGER NODE_GRAPH ENGINE; do
	CGO_CFLAGS="$CGO_CFLAGS -DMA_NO_$unused"
done
link="-s -w -buildid= $STAMP"

# A binary needs the glibc that it was linked with, so link with an old one.
use_old_glibc() {
	prefix=$TOOLS/glibc-$GLIBC-$GOARCH
	sysroot=$prefix/$machine-conda-linux-gnu/sysroot
	if ! ls "$prefix"/conda-meta/sysroot_*.json >/dev/null 2>&1; then
		command -v micromamba >/dev/null || {
			echo "Install micromamba, which fetches glibc $GLIBC; or run \"make dist GLIBC=host\" for Linux downloads that need this machine's glibc." >&2
			exit 1
		}
		micromamba create -q -y -p "$prefix" -c conda-forge "sysroot_$conda=$GLIBC"
	fi
	CGO_CFLAGS="$CGO_CFLAGS '--sysroot=$sysroot' '-isystem$sysroot/usr/include'"
	CGO_LDFLAGS="$CGO_LDFLAGS '--sysroot=$sysroot' '-B$sysroot/usr/lib64' '-L$sysroot/usr/lib64' '-L$sysroot/lib64'"
}

# The linker only needs the names in X11 and OpenGL, and those are the same on every
# processor. Empty stand-ins serve, where the real libraries would bring in this machine's glibc.
use_stand_in_libraries() {
	desktop=$TOOLS/desktop-$GOARCH
	mkdir -p "$desktop/include" "$desktop/lib"
	ln -sf /usr/include/X11 /usr/include/GL /usr/include/KHR "$desktop/include"
	for name in GL X11 Xrandr Xxf86vm Xi Xcursor Xinerama; do
		real=$(gcc -print-file-name="lib$name.so")
		soname=$(objdump -p "$real" | awk '$1 == "SONAME" { print $2 }')
		nm -D --defined-only "$real" | awk '$2 == "T" { print "void " $3 "(void) {}" }' |
			"$CC" -shared -nostdlib -Wl,-soname,"$soname" -x c -o "$desktop/lib/lib$name.so" -
	done
	CGO_CFLAGS="$CGO_CFLAGS '-I$desktop/include'"
	CGO_LDFLAGS="'-L$desktop/lib' -Wl,--as-needed $CGO_LDFLAGS"
}

case $GOARCH in
amd64) machine=x86_64 conda=linux-64 ;;
arm64) machine=aarch64 conda=linux-aarch64 ;;
esac

case $GOOS in
linux)
	export CC="$machine-linux-gnu-gcc"
	[ "$GLIBC" = host ] || use_old_glibc
	use_stand_in_libraries
	;;
windows)
	export CC="$machine-w64-mingw32-gcc"
	CGO_CFLAGS="$CGO_CFLAGS -Wno-stringop-overflow" # false alarms in miniaudio
	link="$link -H windowsgui -extldflags '-static $4'"
	;;
darwin)
	export MACOSX_DEPLOYMENT_TARGET=12.0 # the oldest that Go supports
	;;
esac

# Phones speak plain HTTP/1.1.
go build -tags nethttpomithttp2 -trimpath -buildvcs=false -ldflags "$link" -o "$3" ./cmd/numberhunt
