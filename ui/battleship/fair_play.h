#pragma once

#include "battleship/play/battleship_seat_view.h"
#include "ui/battleship/replay/work_bar.h"
#include "ui/kit/widgets/page.h"

class QLabel;

namespace gridfire::ui::battleship_view {

class SealBox;

/// Says that the computer's fleet is sealed, or has been verified. It shows nothing in a game without seals.
QWidget* makeSealBadge(const control::BattleshipSeatView& view, kit::Page& page);

/// What a record can show of the computer's fair play: its two seals, and whether its shots follow from them.
class FairPlayPanel : public QWidget {
    Q_OBJECT

public:
    /// The battle must have begun, with the computer in that seat. `shown` is what this window showed of it.
    FairPlayPanel(storage::Record record, Seat computer, std::optional<storage::ShownDigests> shown,
                  std::shared_ptr<battleship::OddsCache> cache);

    /// Opens the seals.
    void reveal();

signals:
    /// What the check found, as a sentence.
    void checked(const QString& finding);

private:
    void check();
    QString findingOf(const battleship::ShotCheck& check) const;

    storage::Record record_;
    Seat computer_;
    std::optional<storage::ShownDigests> shown_;
    storage::Seals seals_;
    std::shared_ptr<battleship::OddsCache> cache_;
    bool revealed_ = false;

    replay::WorkBar* bar_;
    QLabel* result_;
    SealBox* fleet_;
    SealBox* briefing_;
};

} // namespace gridfire::ui::battleship_view
