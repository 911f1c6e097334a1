#!/bin/sh
# Usage: sh install.sh BINARY|--remove
# Installs the game under PREFIX with its menu entry, or removes it. Settings and records stay.
. internal/release/packaging/common.sh

case ${PREFIX?} in
/*) prefix=$PREFIX ;;
\~ | \~/*) prefix=$HOME${PREFIX#\~} ;; # not every shell expands PREFIX=~/x
*) prefix=$PWD/$PREFIX ;;
esac
root=$DESTDIR$prefix

remove() { rm -f "$root/$2"; }

if [ "$1" = --remove ]; then
	[ -e "$root/bin/numberhunt" ] || fail "Number Hunt is not in $root; give the PREFIX that it was installed with."
	each_installed_file remove
	remove "" bin/numberhunt
	rmdir "$root/share/doc/numberhunt" 2>/dev/null || true
	echo "Removed Number Hunt from $root"
else
	{ mkdir -p "$root/bin" && [ -w "$root/bin" ]; } 2>/dev/null || fail "Cannot write to $root; choose another PREFIX, such as ~/.local."
	install_game "$1" "$DESTDIR" "$prefix"
	echo "Installed $root/bin/numberhunt"
fi
