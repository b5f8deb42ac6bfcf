# Sourced by the scripts beside it: installs what a real window and the package need, and picks a target folder.

# Outside the clone, so that the next run builds only what changed.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe-ci"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"

packages=(
  at-spi2-core bsdutils dbus desktop-file-utils dpkg-dev openbox procps strace x11-xkb-utils xdotool xvfb
  libegl1 libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
)
installed=$(dpkg-query -Wf '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null | grep -cx installed || true)
if ((installed < ${#packages[@]})); then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" apt-get install -qy --no-install-recommends "${packages[@]}"
fi
