"""What `serve` and `host` are told."""

from msgspec import Struct

from gamenight.net.addresses import Address


class Settings(Struct, kw_only=True):
    host: str
    port: int
    data: str
    ns: Address | None
    ns_port: int
    hall_name: str
    rate_limits: bool


class Ready(Struct):
    """Where a hall that has started can be found."""

    address: Address
    """For other machines."""
    local_address: Address
    name: str
    name_server: Address
    own_name_server: bool
