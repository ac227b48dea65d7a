# shellcheck shell=bash
# What ./dev needs, by its Debian and Ubuntu names, and how it is installed.

build_packages=(g++ cmake mold ninja-build libgl-dev qt6-base-dev qt6-svg-dev qt6-multimedia-dev qt6-speech-dev
    qt6-declarative-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
    libqt6sql6-sqlite fonts-inter libarchive-dev libcli11-dev libexpected-dev libfathom-dev libicu-dev
    librapidcheck-dev zlib1g-dev)
# Outside programs that the tests and benchmarks compare us with, or run us under.
peer_packages=(parallel pgn-extract poppler-utils stockfish swi-prolog-nox)
# A display and the buses that a screen reader listens on.
desktop_packages=(at-spi2-core dbus-daemon xvfb)
# A voice, and a sound server that records it.
speech_packages=(pulseaudio pulseaudio-utils qt6-speech-speechd-plugin speech-dispatcher speech-dispatcher-espeak-ng)
bench_packages=(ethereal-chess gaviotatb libgaviotatb1 time)
fuzz_packages=(clang-22 libclang-rt-22-dev)
packaging_packages=(dpkg-dev file fonts-dejavu-core patchelf qt6-speech-speechd-plugin qt6-wayland)
# What makes a bare system, and works the window in it.
trial_packages=(imagemagick mmdebstrap pulseaudio pulseaudio-utils sqlite3 xdotool xvfb)
lint_packages=(clang-format-19 clang-tidy-22 shellcheck)

require_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        name_missing_tools "$@"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Ask an administrator to run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, but the others may well have the packages.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2
}

# Other systems name their packages differently. CMake names a missing library when it configures.
name_missing_tools() {
    local tool missing=()
    for tool in "$@"; do
        case $tool in
        g++) tool=${CXX:-c++} ;;
        ninja-build) tool=ninja ;;
        cmake | clang-* | shellcheck) ;;
        *) continue ;;
        esac
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Please install: ${missing[*]}" >&2
    echo "Classmate also needs Qt 6.4 or later (Widgets, Svg, Sql, Network, Multimedia, TextToSpeech," \
        "LinguistTools, Test), libarchive, zlib, ICU, Fathom, CLI11, tl::expected and RapidCheck." >&2
    return 1
}
