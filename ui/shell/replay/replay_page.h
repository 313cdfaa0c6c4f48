#pragma once

#include "record/record.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"

class QBoxLayout;
class QComboBox;

namespace gridfire::ui::replay {

class Transport;

/// Whose knowledge a replay shows.
enum class Viewpoint { Own, Opponent, Everything };

/// Steps through a saved game. This is the frame; a class for each game fills it.
///
/// A finished game opens at its start. An unfinished one opens where it was left, and keeps its secrets until
/// the player has agreed to see them; between two people or over a network, until it is over.
class ReplayPage : public kit::Page {
    Q_OBJECT

public:
    /// How many moves have been made in what is on show.
    int position() const;
    /// Goes there as soon as the game has been reviewed, if its kind has a review.
    virtual void openAtFirstMistake() {}
    /// Shows that position as that seat saw it.
    void openAt(int position, Seat seat);

signals:
    /// `record` is a new game from the position on show, or the same game if it is simply being resumed.
    void playOnRequested(const gridfire::storage::Record& record);
    /// The player has been shown the hidden side of an unfinished game, or a way to it.
    void secretsShown();

protected:
    ReplayPage(storage::Record record, const kit::Preferences& preferences);

    /// To be called last in the constructor, once the stage is filled.
    void open(bool finished);
    void refresh();

    /// The positions worth resting on from viewpoint(), the first and the last among them. By default, all.
    virtual std::vector<int> stops() const;
    /// Shows position() from viewpoint().
    virtual void present() = 0;
    /// Plays the move just stepped over.
    virtual void animate() {}

    const storage::Record& record() const { return record_; }
    Viewpoint viewpoint() const { return viewpoint_; }
    /// Whether what the person could not see may be shown.
    bool revealed() const { return revealed_; }
    /// Both names, in a game between people. Viewpoint::Own is then the first seat's.
    const std::optional<PerSeat<QString>>& people() const { return people_; }
    /// Such a game while it is unfinished: nothing may be shown that only one of them knows.
    bool sealed() const { return sealed_; }
    /// Says what kind of game this was, before its first move.
    void introduce(const QString& game);
    QString nameOf(Seat seat) const;

    kit::StatusLine& status() const { return *status_; }
    Transport& transport() const { return *transport_; }
    QBoxLayout& stage() const { return *stage_; }

    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseViewpoint(Viewpoint viewpoint);
    /// Whether the game can go on as it is: the person has neither gone back in it nor seen its secrets.
    bool resumable() const;

    storage::Record record_;
    std::optional<PerSeat<QString>> people_;
    bool sealed_;
    Viewpoint viewpoint_ = Viewpoint::Own;
    bool finished_ = false;
    bool revealed_ = false;

    QPushButton* back_;
    kit::StatusLine* status_;
    QComboBox* viewpoints_;
    QPushButton* playOn_;
    QBoxLayout* stage_;
    Transport* transport_;
};

} // namespace gridfire::ui::replay
