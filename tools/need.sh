#!/usr/bin/env bash
# Makes sure that the programs in tools/packages/GROUP.txt are there. With --optional, it succeeds even if not.
# Each line there is a Debian package, then the commands that it provides, any one of which will do.
set -euo pipefail

list="$(dirname "$0")/packages/${1:?usage: need.sh GROUP [--optional]}.txt"
optional=false
[[ ${2:-} != --optional ]] || optional=true

has_any_command() {
    for command in "$@"; do command -v "$command" >/dev/null && return; done
    return 1
}

give_up() {
    if $optional; then exit 0; fi
    echo "$1" >&2
    shift
    printf '  %s\n' "$@" >&2
    exit 1
}

missing=()
if ! command -v dpkg-query >/dev/null; then
    while read -r package commands; do
        read -ra commands <<<"$commands"
        [[ ${#commands[@]} == 0 ]] || has_any_command "${commands[@]}" || missing+=("${commands[0]} (Debian's $package)")
    done <"$list"
    [[ ${#missing[@]} == 0 ]] && exit
    give_up "Please install these with your system's package manager, then try again:" "${missing[@]}"
fi

# Make may run several of these at once, and apt will not.
exec 9<"$0"
flock 9

mapfile -t packages < <(cut -d' ' -f1 "$list")
installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "${packages[@]}" 2>/dev/null || true)
while read -r package commands; do
    read -ra commands <<<"$commands"
    grep -qxF "installed $package" <<<"$installed" || has_any_command "${commands[@]}" || missing+=("$package")
done <"$list"
[[ ${#missing[@]} == 0 ]] && exit

# Arm has no grub-pc-bin, and Ubuntu's chromium is only another name for a package that fetches a snap.
all_are_offered() {
    unoffered=()
    for package in "${missing[@]}"; do
        [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]] || unoffered+=("$package")
    done
    [[ ${#unoffered[@]} == 0 ]]
}

# Once apt has its lists, do not ask for a password at every build for what is not in them.
if $optional && [[ -n $(apt-get indextargets) ]] && ! all_are_offered; then exit; fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
[[ $(id -u) == 0 ]] || as_root=(sudo "${as_root[@]}")
echo "Installing Debian packages: ${missing[*]}"
"${as_root[@]}" apt-get update -qq || give_up "These could not be installed:" "${missing[@]}"
all_are_offered ||
    give_up "This system has no such packages. Please install them another way, such as snap, then try again:" \
        "${unoffered[@]}"
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    give_up "These could not be installed:" "${missing[@]}"
