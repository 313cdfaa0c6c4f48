#pragma once

#include "ui/network/meeting_page.h"
#include "ui/network/plans.h"

class QComboBox;
class QLineEdit;

namespace gridfire::ui::network {

/// A host waits here, with the invitation to copy and the code to read aloud.
class InvitationPage : public MeetingPage {
    Q_OBJECT

public:
    InvitationPage(const HostPlan& plan, JoinPlan invitation, bool displaces);

private:
    void addSpokenPart(const HostPlan& plan);
    void showInvitation();

    JoinPlan invitation_;
    QLineEdit* text_;
    QComboBox* addresses_;
};

} // namespace gridfire::ui::network
