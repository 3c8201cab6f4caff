from django.core.management import call_command


def test_the_api_schema_is_valid_and_unambiguous(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yml")
    assert "ReviewKindEnum" in (tmp_path / "schema.yml").read_text()
