# shellcheck shell=bash
# What scripts/run, scripts/test, scripts/lint and .ci/run share. Messages go to standard error, so that the
# program's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the Debian packages that a job needs: build, test, lint, bench, fuzz, package or fresh.
packages_for() {
    case $1 in
        build)
            echo libc6-dev ninja-build ccache pkg-config python3-glad \
                libglm-dev libfmt-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libstb-dev \
                libpugixml-dev libzip-dev libassimp-dev zlib1g-dev libglfw3-dev libimgui-dev libegl-dev libgl1-mesa-dri \
                libtinygltf-dev libdraco-dev libmeshoptimizer-dev fonts-inter fonts-font-awesome fonts-droid-fallback libgtest-dev
            ;;
        test) echo xvfb xauth xdotool openbox admesh ;;
        lint) echo git clang-format-22 clang-tidy-22 shellcheck mypy python3-numpy ;;
        bench) echo python3-vtk9 python3-numpy blender time xvfb xauth ;;
        fuzz) echo clang-22 libclang-rt-22-dev llvm-22 ;;
        package) echo dpkg-dev file ;;
        fresh) echo debootstrap debian-archive-keyring git ;;
    esac
}

# Installs whatever is missing for the jobs that are named.
install_packages() {
    local job package wanted=() missing=() as_root=()
    for job in "$@"; do
        for package in $(packages_for "$job"); do wanted+=("$package"); done
    done
    if ! command -v apt-get > /dev/null; then
        echo "There is no apt here. You need your system's equivalents of: ${wanted[*]}" >&2
        return
    fi
    local installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2> /dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $installed$'\n' =~ (^|$'\n')"installed $package"$'\n' ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo > /dev/null || {
            echo "There is no sudo here. Install those as root, and run this again." >&2
            return 1
        }
        as_root=(sudo)
    fi
    # One broken source makes the update fail, though the packages may all be in the others.
    "${as_root[@]}" apt-get update -qq >&2 < /dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 < /dev/null
}

# configure FOLDER [NAME=VALUE...] runs CMake, unless the folder is already set up with those values.
# With TUBEWRIGHT_WERROR=ON in the environment, compiler warnings are errors.
configure() {
    local folder=$root/$1 setting options=() current=true
    shift
    [[ -f $folder/build.ninja || -f $folder/Makefile ]] || current=false
    for setting in "$@" ${TUBEWRIGHT_WERROR:+"TUBEWRIGHT_WERROR=$TUBEWRIGHT_WERROR"}; do
        options+=("-D$setting")
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$folder/CMakeCache.txt" || current=false
    done
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja > /dev/null; then options+=(-G Ninja); fi
    $current || cmake -S "$root" -B "$folder" "${options[@]}" >&2
}

# build FOLDER [TARGET]
build() {
    cmake --build "$root/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${2:-all}" >&2
}

# run_tests FOLDER [CTEST OPTION...] runs them on a display of their own.
run_tests() {
    local folder=$root/$1
    shift
    env -u WAYLAND_DISPLAY XDG_SESSION_TYPE=x11 xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24 -noreset' \
        ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
}
