"""TLS to Redis and NATS, which a `rediss://` or `tls://` URL asks for. Certificates are always checked."""

import ssl

from peleja.runtime.process.settings import BadSetting, Settings


def tls_context(settings: Settings) -> ssl.SSLContext:
    """Trusts the system's authorities, and those in PELEJA_TLS_CA_FILE."""
    context = ssl.create_default_context()
    if settings.tls_ca_file:
        try:
            context.load_verify_locations(settings.tls_ca_file)
        except OSError as error:
            why = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
            raise BadSetting(f"PELEJA_TLS_CA_FILE={settings.tls_ca_file}: {why}") from None
    return context
