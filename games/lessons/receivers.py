from django.contrib.auth.signals import user_logged_in

from accounts.signals import exporting
from games.lessons import services

user_logged_in.connect(services.adopt)
exporting.connect(services.export)
