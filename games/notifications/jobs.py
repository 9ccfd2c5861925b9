from games.live.jobs import job
from games.notifications.services import outbox

job("push", every=15)(outbox.send_due)
