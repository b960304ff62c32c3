"""The YAML formats, as frozen typed values."""
