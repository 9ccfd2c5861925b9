import pytest
from django.contrib.auth.models import Group

from games.chat import services as chat
from games.moderation.models import MODERATORS
from tests.cast import Party, named


@pytest.fixture
def moderator(db, clock, client):
    """Logged in on `client`, with the rights of the group that the migration made."""
    moderator = named("Malini")
    moderator.is_staff = True
    moderator.save()
    moderator.groups.add(Group.objects.get(name=MODERATORS))
    client.force_login(moderator)
    return moderator


@pytest.fixture
def party(moderator):
    """Nimal and Kamala are in a match, and Kamala has been rude."""
    party = Party(2).start()
    chat.say(party.id, party.ids[0], "Good evening")
    party.insult = chat.say(party.id, party.ids[1], "You donkey")
    party.rude = party.players[1]
    return party
