from django.contrib.auth.signals import user_logged_in

from games.studies import services

user_logged_in.connect(services.hand_over)
