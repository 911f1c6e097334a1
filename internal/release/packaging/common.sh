# What the packaging scripts share. They run from the top of the tree, with the Makefile's variables.
# shellcheck shell=sh
set -eu
umask 022
here=internal/release/packaging

fail() {
	echo "$*" >&2
	exit 1
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# The icons and the licences.
assets=$work/assets
mkdir "$assets"
go run "./$here/assets" "$assets"
cp LICENSE "$assets/LICENSE.txt"

# fill TEMPLATE [SED OPTIONS] prints a template with its @NAMES@ filled in.
fill() {
	template=$here/$1
	shift
	sed -e "s/@VERSION@/$VERSION/g" -e "s/@COMMIT@/$COMMIT/g" "$@" "$template"
}

# add_texts FOLDER adds what a player should find beside the game.
add_texts() {
	cp "$assets"/*.txt "$1"
	fill README.txt >"$1/README.txt"
}

check_size() {
	size=$(($(wc -c <"$1")))
	[ "$size" -le 7999999 ] || fail "$1 is $size bytes, and a download must be under 8 MB."
	echo "$1: $size bytes"
}

# each_installed_file COMMAND runs COMMAND SOURCE PLACE for all but the program, with places under the prefix.
each_installed_file() {
	"$1" "$work/numberhunt.desktop" share/applications/numberhunt.desktop
	"$1" "$work/metainfo.xml" share/metainfo/local.numberhunt.NumberHunt.metainfo.xml
	"$1" "$assets/LICENSE.txt" share/doc/numberhunt/copyright
	"$1" "$assets/THIRD-PARTY-LICENSES.txt" share/doc/numberhunt/THIRD-PARTY-LICENSES.txt
	for icon in "$assets"/*.png; do
		"$1" "$icon" "share/icons/hicolor/$(basename "$icon" .png)/apps/numberhunt.png"
	done
}

put() {
	mkdir -p "$(dirname "$root/$2")"
	install -m "${3:-644}" "$1" "$root/$2"
}

# install_game BINARY STAGE PREFIX installs under STAGE a game that will run from PREFIX.
install_game() {
	root=$2$3
	# A menu may not have the prefix on its PATH. The entry's quoting is undone twice.
	# shellcheck disable=SC2016 # the dollar is literal
	program=$(printf %s "$3/bin/numberhunt" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	{ cat "$here/numberhunt.desktop" && printf 'Exec="%s"\n' "$program"; } >"$work/numberhunt.desktop"
	fill metainfo.xml -e "s/@DATE@/$(git log -1 --format=%cs 2>/dev/null || date +%F)/" >"$work/metainfo.xml"
	put "$1" bin/numberhunt 755
	each_installed_file put
}
