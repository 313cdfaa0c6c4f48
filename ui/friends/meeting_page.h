#pragma once

#include "net/offer.h"
#include "record/network_game.h"
#include "ui/kit/widgets/page.h"

class QBoxLayout;
class QPushButton;

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::friends {

/// What the pages between choosing and playing share: a status over one card, and a way back.
class MeetingPage : public kit::Page {
    Q_OBJECT

public:
    /// `leave` is the text of the button that emits backRequested().
    explicit MeetingPage(const QString& leave);

    kit::StatusLine& status() const { return *status_; }

    /// `displaces` says that an unfinished game of that kind will make way.
    void addTerms(const net::Offer& offer, Seat seat, storage::Protocol protocol, bool displaces);
    QPushButton* addMainButton(const QString& text);

protected:
    QBoxLayout& body() const { return *body_; }
    void focusInEvent(QFocusEvent* event) override;

private:
    kit::StatusLine* status_;
    QBoxLayout* body_;
    QBoxLayout* buttons_;
    QPushButton* firstFocus_;
};

} // namespace gridfire::ui::friends
