"""Events, posted to other systems as Standard Webhooks 1.0 describes."""
