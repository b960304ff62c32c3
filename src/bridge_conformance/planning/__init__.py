"""From descriptions, guarantees and scenarios to the list of results that a run owes."""
