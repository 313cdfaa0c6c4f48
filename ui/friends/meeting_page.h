#pragma once

#include "net/letters/letter_peer.h"
#include "ui/friends/plans.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"

class QBoxLayout;

namespace gridfire::ui::friends {

/// What a player is about to agree to.
struct Terms {
    net::Offer offer;
    Seat seat;
    const OtherProgram* program = nullptr;
};

/// What the pages between choosing and playing share: a status over one card, and a way back.
class MeetingPage : public kit::Page {
    Q_OBJECT

public:
    /// `leave` is the text of the button that emits backRequested().
    explicit MeetingPage(const QString& leave);

    /// A host waits here, with the invitation to copy and the code to read aloud.
    static MeetingPage* forInvitation(const Terms& terms, const JoinPlan& plan, const QString& listenHost);
    /// Stands for a game by letters that has yet to begin, which may take days. A host sends the invitation
    /// from here.
    static MeetingPage* forLetters(const Terms& terms, net::LetterPeer* letters);

    kit::StatusLine& status() const { return *status_; }

    static QStringList sentencesOf(const Terms& terms);
    void addTerms(const Terms& terms);
    QBoxLayout& body() const { return *body_; }
    /// Add it after all else. It takes the keyboard, unless focusFirst() follows.
    QPushButton* addMainButton(const QString& text);
    void focusFirst(QWidget* widget) { firstFocus_ = widget; }

protected:
    /// Folds the layout away under "More".
    void addMore(QLayout* more);
    void focusInEvent(QFocusEvent* event) override;

private:
    kit::StatusLine* status_;
    QBoxLayout* body_;
    QBoxLayout* buttons_;
    QPushButton* leave_;
    QWidget* firstFocus_;
};

using TextTaker = std::function<void(const QString& text)>;
/// Where a guest starts. `failure` is that of the last try, which was made with `entered`.
MeetingPage* makeJoinPage(const QString& entered, const std::optional<net::Failure>& failure, TextTaker open);

} // namespace gridfire::ui::friends
