#!/bin/sh
# Builds dist/Number Hunt.app for both kinds of Mac, and a zip of it.
[ "$(uname)" = Darwin ] || {
	echo "Number Hunt.app needs Apple's SDK, so only a Mac can build it. For Linux and Windows, run \"make dist\"." >&2
	exit 1
}
sh .ci/packages build || exit
. internal/release/packaging/common.sh

app='dist/Number Hunt.app'
download=dist/numberhunt_${VERSION}_macos_universal.zip
rm -rf "$app" "$download"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"

for arch in amd64 arm64; do
	sh "$here/compile.sh" darwin $arch "$work/$arch"
done
lipo -create -output "$app/Contents/MacOS/numberhunt" "$work/amd64" "$work/arm64"
fill Info.plist >"$app/Contents/Info.plist"
cp "$assets/numberhunt.icns" "$app/Contents/Resources"
add_texts "$app/Contents/Resources"

codesign --force --sign - "$app"
codesign --verify --strict "$app"
ditto -c -k --keepParent --zlibCompressionLevel 9 "$app" "$download"
echo "$download: $(($(wc -c <"$download"))) bytes"
