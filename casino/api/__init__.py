"""The REST API. An operation parses, authorises, makes one call and renders."""
