#pragma once

#include "battleship/ai/review.h"
#include "storage/record/record.h"

#include <QWidget>

#include <memory>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace gridfire::ui::replay {

class WorkBar;

/// The two proofs that the computer played fair: its ships never moved, and it never saw the player's.
class FairPlayPanel : public QWidget {
    Q_OBJECT

public:
    /// The battle must have begun, with the computer in that seat.
    FairPlayPanel(const storage::Record& record, Seat computer, std::shared_ptr<battleship::OddsCache> cache);

    /// Adds the fleet and the salt to the digest.
    void reveal();

signals:
    /// What the check found, as a sentence.
    void checked(const QString& finding);

private:
    void check();
    void report(const battleship::ShotCheck& check);

    storage::BattleshipBody body_;
    Seed seed_;
    Seat computer_;
    battleship::Level level_;
    std::shared_ptr<battleship::OddsCache> cache_;
    storage::Commitment commitment_;

    QPushButton* check_;
    WorkBar* bar_;
    QLabel* result_;
    QLabel* advice_;
    QPlainTextEdit* command_;
    QPushButton* copy_;
};

} // namespace gridfire::ui::replay
