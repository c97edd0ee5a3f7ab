# shellcheck shell=bash
# Installs what is missing. Sourced by the scripts, from the top of the checkout.
# shellcheck disable=SC2034 # The lists are used by the scripts that source this.

BUILD_PACKAGES=(
  gcc libc6-dev cmake ninja-build pkg-config protobuf-c-compiler ca-certificates
  libcurl4-openssl-dev libicu-dev libinih-dev libjansson-dev libmicrohttpd-dev libprotobuf-c-dev
  libsodium-dev libsqlite3-dev libuv1-dev libwebsockets-dev libwebsockets-evlib-uv libxml2-dev
  liblua5.4-dev libnats-dev liboath-dev libpng-dev libssl-dev libsystemd-dev libzip-dev libzstd-dev
  zlib1g-dev
)
TEST_PACKAGES=(check sqlite3 chromium libfaketime fonts-noto-color-emoji python3-aiosmtpd oathtool openssl tiled)
if grep -qsx ID=debian /etc/os-release; then TEST_PACKAGES+=(chromium-headless-shell); fi # Ubuntu has none.
DEB_PACKAGES=(dpkg-dev file)
FUZZ_PACKAGES=(check clang libclang-rt-dev llvm)
LINT_PACKAGES=(check clang-format clang-tidy shellcheck)

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

# On other systems, the build goes ahead if the main tools are there, and CMake names the rest.
explain_packages() {
  local tool
  for tool in cc cmake ninja pkg-config protoc-c node npm; do
    command -v "$tool" >/dev/null ||
      fail "$tool is missing. This is not Debian or Ubuntu, so install your system's equivalents of:" \
        "  nodejs (18 or later) npm $*"
  done
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    explain_packages "$@"
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  # Node often comes from elsewhere, so look for the programs rather than the packages.
  command -v node >/dev/null || missing+=(nodejs)
  command -v npm >/dev/null || missing+=(npm)
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "Some packages are missing, and so is sudo. As root, run:" "  apt-get install ${missing[*]}"
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null
}

# unpack_program NAME [PACKAGE]: puts it on the PATH without installing its package, which would start
# a service. PACKAGE has it on systems with no package of its own name.
unpack_program() {
  local name=$1 package=$1 folder=$PWD/build/programs/$1
  PATH=$PATH:/usr/sbin:$folder
  ! command -v "$name" >/dev/null || return 0
  command -v apt-get >/dev/null || fail "$name is missing. Install your system's ${2-$name}."
  as_root apt-get update -qq >&2
  [[ $(apt-cache show "$name" 2>/dev/null) ]] || package=${2-$name}
  mkdir -p "$folder"
  (cd "$folder" && apt-get download -qq "$package" >&2 &&
    dpkg-deb --fsys-tarfile ./*.deb | tar -x --strip-components=3 --wildcards "./usr/*bin/$name" && rm ./*.deb)
}

# install_node_modules FOLDER build|all: `build` leaves out the test tools.
install_node_modules() {
  local folder=$1 wanted=$2 omit=()
  local stamp=$folder/node_modules/.installed lock
  lock=$(sha256sum <"$folder/package-lock.json")
  if [[ -f $stamp ]] && grep -qxF -e "all $lock" -e "$wanted $lock" "$stamp"; then
    return
  fi
  if [[ $wanted == build ]]; then omit=(--omit=dev); else omit=(--include=dev); fi
  (cd "$folder" && npm ci --no-audit --no-fund --loglevel=error "${omit[@]}" >&2)
  echo "$wanted $lock" >"$stamp"
}
