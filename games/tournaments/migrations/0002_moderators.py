from django.db import migrations

from accounts.grants import grant_to_moderators


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0001_initial"), ("moderation", "0002_moderators")]

    operations = [grant_to_moderators("tournaments", "view_tournament")]
