# shellcheck shell=bash
# Builds each part. Sourced by the scripts, from the top of the checkout.
source scripts/lib/packages.sh

# The memory that is free for a build, in MiB. In a container, that may be less than the machine has.
free_memory_mib() {
  local mib limit
  mib=$(awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo)
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  [[ $limit =~ ^[0-9]+$ ]] && ((limit >> 20 < mib)) && mib=$((limit >> 20))
  echo "$mib"
}

# Ninja counts only cores, and a small server runs out of memory first.
build_jobs() {
  local mib_per_job=100 cores fitting
  cores=$(nproc)
  fitting=$(($(free_memory_mib) / mib_per_job))
  echo $((fitting < 1 ? 1 : fitting < cores ? fitting : cores))
}

# configure_server release|asan|tsan|fuzz
configure_server() {
  local options modules=all
  case $1 in
    release) options=(-DCMAKE_BUILD_TYPE=Release "-DLOW_MEMORY=$(($(free_memory_mib) < 700))") modules=build ;;
    asan) options=(-DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=ON "-DSANITIZE=address,undefined") ;;
    tsan) options=(-DCMAKE_BUILD_TYPE=Debug -DBUILD_TESTING=ON -DSANITIZE=thread) ;;
    fuzz)
      options=(-DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Fuzz "-DCMAKE_C_FLAGS_FUZZ=-O1 -gline-tables-only"
        -DBUILD_TESTING=ON "-DSANITIZE=address,undefined,fuzzer-no-link")
      ;;
  esac
  install_node_modules . "$modules" # The common passwords come from one.
  [[ -f build/$1/build.ninja ]] ||
    cmake -S . -B "build/$1" -G Ninja --log-level=WARNING "${options[@]}" >/dev/null ||
    fail "CMake has failed. If this is not Debian or Ubuntu, install your system's equivalents of:" \
      "  ${BUILD_PACKAGES[*]}"
}

# build_server release|asan|tsan|fuzz [TARGET...]: leaves the daemon at build/KIND/bin/tilehold.
# With no target, `release` builds the client too.
build_server() {
  configure_server "$1"
  ninja -C "build/$1" --quiet -j "$(build_jobs)" "${@:2}" >&2
}

build_client() {
  node --no-warnings scripts/build-web.js >&2 # Node 18 warns of every JSON import.
}
