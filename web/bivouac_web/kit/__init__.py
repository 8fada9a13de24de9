"""Tags, parts, icons and translations: pure functions that know no screen."""
