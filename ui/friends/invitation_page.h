#pragma once

#include "control/session/session.h"
#include "ui/friends/meeting_page.h"
#include "ui/friends/plans.h"

namespace gridfire::ui::friends {

/// A host waits here, with the invitation to copy and the code to read aloud.
MeetingPage* makeInvitationPage(const Terms& terms, const JoinPlan& invitation, const QString& listenHost);
/// Stands for a game by letters that has yet to begin, which may take days. A host sends the invitation from
/// here.
MeetingPage* makeLetterPage(const Terms& terms, control::Session& session);

} // namespace gridfire::ui::friends
