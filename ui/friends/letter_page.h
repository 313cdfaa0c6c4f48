#pragma once

#include "control/session/session.h"
#include "ui/friends/meeting_page.h"

namespace gridfire::ui::friends {

/// Stands for a game by letters that has yet to begin, which may take days. A host sends the invitation from
/// here.
class LetterPage : public MeetingPage {
    Q_OBJECT

public:
    LetterPage(const Terms& terms, control::Session& session);

private:
    void copy();
    void askToSave();

    net::LetterPeer& letters_;
    QString message_;
};

} // namespace gridfire::ui::friends
