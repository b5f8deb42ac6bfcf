# Sourced by the scripts beside it: a target folder, and ways to get what they need on Debian 12.

# Outside the clone, so that the next run builds only what changed.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe-ci"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"
export PATH="$PATH:$cache/bin"
version=$(cargo pkgid | sed 's/.*[#@]//')

# Installs those of these Debian packages that are missing.
need() {
  local installed as_root=(env DEBIAN_FRONTEND=noninteractive)
  installed=$(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed || true)
  ((installed < $#)) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" apt-get install -qy --no-install-recommends "$@"
}

# Installs a Cargo tool, given as name@version.
need_tool() {
  command -v "${1%@*}" >/dev/null ||
    CARGO_TARGET_DIR="$cache/tools" cargo install --locked --root "$cache" "$@"
}

# A real window, on X11 and Wayland, with both sound servers and a slow disk.
need_desktop() {
  need at-spi2-core bsdutils dbus fonts-wqy-microhei fontconfig openbox pipewire pipewire-pulse \
    procps pulseaudio pulseaudio-utils strace sway wireplumber wmctrl x11-xkb-utils x11-xserver-utils \
    xdotool xvfb libegl1 libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
}

# Debian 12's Orca has no announcements. Version 48 is unpacked from the backports into a folder,
# with package lists of its own, and runs on the installed one's dependencies.
need_orca() {
  need orca python3-dbus python3-psutil python3-setproctitle speech-dispatcher-espeak-ng
  export ORCA_FOLDER="$cache/orca"
  [[ ! -d $ORCA_FOLDER ]] || return 0
  local scratch mirror
  scratch=$(mktemp -d)
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
  mkdir -p "$scratch/lists/partial" "$cache"
  cat >"$scratch/apt.conf" <<EOF
Dir::Etc::SourceList "$scratch/backports.list"; Dir::Etc::SourceParts "-";
Dir::State::Lists "$scratch/lists"; Dir::Cache "$scratch"; APT::Sandbox::User "$(id -un)";
EOF
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm-backports main" \
    >"$scratch/backports.list"
  (
    cd "$scratch"
    apt-get -qc apt.conf update
    apt-get -qc apt.conf download orca gir1.2-{atk-1.0,atspi-2.0} lib{atk1.0,atk-bridge2.0,atspi2.0}-0
    for package in ./*.deb; do dpkg-deb --extract "$package" orca; done
    mv orca "$ORCA_FOLDER"
  )
  rm -r "$scratch"
}

# Runs a Cargo command for another system: cross TARGET check. Where rustup can't fetch that
# system's standard library, conda-forge's Rust builds it.
cross() {
  if rustup target add "$1" 2>/dev/null; then
    CARGO_TARGET_DIR="$cache/cross-target" cargo "${@:2}" --locked --target "$1"
    return
  fi
  [[ -x $cache/cross/bin/cargo ]] || micromamba create -qy -p "$cache/cross" -c conda-forge rust=1.95 rust-src=1.95
  PATH="$cache/cross/bin:$PATH" CARGO_TARGET_DIR="$cache/cross-target" RUSTC_BOOTSTRAP=1 \
    cargo "${@:2}" --locked --target "$1" -Zbuild-std
}

# Prints the notices for the fonts and the libraries that a system's programs contain. It fails if
# a template's placeholder stands where a holder's name should.
notices() {
  need_tool cargo-about@0.9.3 --features cli >&2
  cargo fetch --locked
  local text
  # lucide-icons ships no licence file. These holders are the ones that Lucide's own names.
  text=$(cargo about generate --frozen --fail --config assets/notices/about.toml --target "$1" assets/notices/notices.hbs |
    sed -zE 's/(ISC License\n  lucide-icons \S+\n-+\n[^<]*)<year> <owner> /\1(c) 2026 Lucide Icons and Contributors/
      s/(MIT License\n  lucide-icons \S+\n-+\n[^<]*)<year> <copyright holders>/\12013-present Cole Bemis/')
  if grep -E -B6 '<(year|owner|copyright holders)>' <<<"$text" >&2; then
    echo "A notice above names no holder." >&2
    return 1
  fi
  printf '%s\n' "$text"
}
