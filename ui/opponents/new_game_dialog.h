#pragma once

#include "control/starter.h"
#include "storage/statistics/statistics.h"
#include "ui/kit/settings/preferences.h"
#include "ui/opponents/opponent_form.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace gridfire::ui::opponents {

/// What the games' dialogs share: the opponent on top, the game's own choices, who starts, and a Start
/// button that is disabled, with the reason beside it, while the game could not be played.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    OpponentForm& opponentForm() const { return *opponent_; }

    void accept() override;
    /// No larger than the window behind it. What does not fit then scrolls.
    QSize sizeHint() const override;

protected:
    NewGameDialog(storage::GameKind kind, kit::Preferences& preferences, QWidget* parent);

    /// Brings notes and previews up to date, and says why the game cannot start; empty if it can.
    virtual QString explainChoices() = 0;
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

    storage::Opponent opponent() const { return opponent_->chosen(); }
    control::Starter starter() const;

private:
    void nameStarters();
    void growToFit();

    kit::Preferences& preferences_;
    OpponentForm* opponent_;
    QBoxLayout* column_;
    QFormLayout* form_;
    QBoxLayout* beside_;
    QScrollArea* body_;
    QComboBox* starter_ = nullptr;
    QLabel* objection_;
    QPushButton* start_;
};

} // namespace gridfire::ui::opponents
