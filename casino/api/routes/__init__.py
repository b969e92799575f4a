"""One module for each part of the API. `casino.api.urls` collects their `routes`."""
