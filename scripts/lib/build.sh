# shellcheck shell=bash
# Builds each part. Sourced by the scripts, from the top of the checkout.
source scripts/lib/packages.sh

# configure_server release|asan|tsan
configure_server() {
  local options modules=all
  case $1 in
    release) options=(-DCMAKE_BUILD_TYPE=Release) modules=build ;;
    asan) options=(-DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=ON "-DSANITIZE=address,undefined") ;;
    tsan) options=(-DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=ON -DSANITIZE=thread) ;;
  esac
  install_node_modules . "$modules" # The common passwords come from one.
  [[ -f build/$1/build.ninja ]] ||
    cmake -S . -B "build/$1" -G Ninja --log-level=WARNING "${options[@]}" >/dev/null ||
    fail "CMake has failed. If this is not Debian or Ubuntu, install your system's equivalents of:" \
      "  ${BUILD_PACKAGES[*]}"
}

# build_server release|asan|tsan [TARGET...]: leaves the daemon at build/KIND/bin/tilehold.
build_server() {
  configure_server "$1"
  ninja -C "build/$1" --quiet "${@:2}" >&2
}

build_client() {
  node --no-warnings scripts/build-web.js >&2 # Node 18 warns of every JSON import.
}
