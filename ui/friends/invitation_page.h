#pragma once

#include "ui/friends/meeting_page.h"
#include "ui/friends/plans.h"

class QComboBox;
class QLineEdit;

namespace gridfire::ui::friends {

/// What to send to a friend who may never have heard of Gridfire. `invitation` gets a line of its own.
QString invitationMessage(const QString& game, const QString& invitation);

/// A host waits here, with the invitation to copy and the code to read aloud.
class InvitationPage : public MeetingPage {
    Q_OBJECT

public:
    InvitationPage(const Terms& terms, JoinPlan invitation, const QString& listenHost);

private:
    void addCode();
    void addAddress(const QString& listenHost);
    void showInvitation();
    void advise(const QString& advice);

    JoinPlan invitation_;
    QLineEdit* text_;
    QComboBox* addresses_;
};

} // namespace gridfire::ui::friends
