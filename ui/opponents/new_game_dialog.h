#pragma once

#include "control/new_game.h"
#include "net/offer.h"
#include "storage/statistics/statistics.h"
#include "ui/friends/host_form.h"
#include "ui/opponents/choice.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QFormLayout;
class QLabel;
class QScrollArea;

namespace gridfire::ui::opponents {

class LevelPicker;

/// What the games' dialogs share: the opponent on top, the game's own choices, who starts, and a Start
/// button that is disabled, with the reason beside it, while the game could not be played. It deletes
/// itself when it closes.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// `seed` serves unless the dialog gives one.
    virtual storage::Record chosenGame(std::optional<Seed> seed) const = 0;
    /// The same for a friend at another computer.
    virtual net::Offer chosenOffer(bool /*assistance*/) const { return {}; }
    Where where() const;
    friends::HostForm& hostForm() const { return *host_; }
    /// Leaves no choice but the friend who is connected already.
    void keepToConnectedFriend();
    void setStandings(const storage::Standings& standings);

    void accept() override;
    /// No larger than the window behind it. What does not fit then scrolls.
    QSize sizeHint() const override;

protected:
    NewGameDialog(storage::GameKind kind, kit::Preferences& preferences, QWidget* parent);

    /// Brings notes and previews up to date, and says why the game cannot start; empty if it can.
    virtual QString explainChoices() { return {}; }
    virtual void rememberChoices(kit::Preferences& preferences) const = 0;
    /// Call it once the form has all its rows.
    void complete();
    /// Call it when a choice changes.
    void refresh();

    QFormLayout& form() const { return *form_; }
    /// Puts a picture beside the form, and returns the caption under it.
    QLabel* addPreview(QWidget* picture);
    /// Adds a line of explanation under the form's last row.
    QLabel* addNote();
    void addStarterRow(const QString& label, control::Starter starter);

    /// A storage::Friend is one at another computer.
    storage::Opponent opponent() const;
    control::Starter starter() const;

private:
    QWidget* makeNamesRow();
    storage::Pair typed() const;
    void showOpponent();

    storage::GameKind kind_;
    kit::Preferences& preferences_;
    bool connected_ = false;
    LevelPicker* levelPicker_;
    QLabel* manner_;
    kit::ChoiceRow* where_;
    PerSeat<QLineEdit*> names_;
    friends::HostForm* host_ = nullptr;
    QFormLayout* form_;
    QBoxLayout* beside_;
    QScrollArea* body_ = nullptr;
    QComboBox* starter_ = nullptr;
    QLabel* objection_;
    QPushButton* start_ = nullptr;
};

} // namespace gridfire::ui::opponents
