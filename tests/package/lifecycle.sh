# shellcheck shell=bash
# Installs, runs, upgrades, removes and purges /tmp/tilehold_*.deb. scripts/test-debian runs it in a root of its own.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
export DEBIAN_FRONTEND=noninteractive

config=/etc/tilehold/tilehold.ini
state=/var/lib/tilehold
enabled=/etc/systemd/system/multi-user.target.wants/tilehold.service

apt_get() {
  apt-get -y -qq --no-install-recommends "$@" >/dev/null
}

# Starts the unit's command as its user, and sets `url`.
start() {
  local command line
  command=$(sed -n 's/^ExecStart=//p' /usr/lib/systemd/system/tilehold.service)
  exec {output}< <(exec setpriv --reuid tilehold --regid tilehold --clear-groups sh -c "exec $command")
  daemon=$!
  read -r line <&"$output"
  url=$(grep -o 'http://[0-9.:]*' <<<"$line")
}

stop() {
  kill "$daemon"
  wait "$daemon"
}

send_password() {
  curl --fail --silent --output /dev/null --data '{"name": "Ada", "password": "purple monkey lantern"}' "$url/api/$1"
}

echo "It installs with its own dependencies, and serves"
apt_get update
apt_get install /tmp/tilehold_*.deb
[[ -L $enabled && -z $(command -v node) ]]
[[ $(stat -c '%U:%G %a' $state /etc/tilehold | xargs) == "tilehold:tilehold 700 root:tilehold 750" ]]
sed -i 's/^#listen .*/listen = 127.0.0.1:0/' $config
start
apt_get install curl # only now, lest it bring a library that the package forgot
[[ $(curl --fail --silent "$url/") == */static/* ]]
send_password register
stop

echo "Root's commands find the game, and leave nothing of root's in it"
tilehold account grant Ada admin
[[ -z $(find $state ! -user tilehold) ]]

echo "An upgrade keeps the settings, and leaves a disabled service disabled"
rm $enabled
dpkg --install /tmp/tilehold_*.deb >/dev/null
[[ ! -L $enabled ]]
grep -q '^listen' $config

echo "Removing keeps the settings, and purging keeps the game"
apt_get remove tilehold
[[ -f $config && ! -e /usr/share/tilehold ]]
apt_get purge tilehold
[[ ! -e /etc/tilehold ]]
apt_get install /tmp/tilehold_*.deb
[[ -L $enabled ]]
TILEHOLD_LISTEN=127.0.0.1:0 start
send_password login
stop
