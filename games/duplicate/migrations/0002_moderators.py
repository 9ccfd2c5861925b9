from django.db import migrations

from accounts.grants import grant_to_moderators


class Migration(migrations.Migration):
    dependencies = [("duplicate", "0001_initial"), ("moderation", "0002_moderators")]

    operations = [grant_to_moderators("duplicate", "view_scorecard")]
