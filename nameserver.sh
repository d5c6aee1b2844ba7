#!/bin/sh
# Runs a name server for the LAN: the same as `gamenight nameserver`.
for python in python3 python "$(dirname "$0")/.venv/bin/python"; do
    if "$python" -c 'import gamenight' 2>/dev/null; then
        exec "$python" -m gamenight nameserver "$@"
    fi
done
echo 'Gamenight is not installed here. Run `make install` first.' >&2
exit 1
