#include "battleship/ai/placement.h"
#include "battleship/network/battleship_network.h"
#include "common/lists.h"
#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/parts.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/stepper.h"
#include "ui/kit/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace gridfire::ui::battleship_view {
namespace {

/// A small board with one way to lay the fleet out, to show how crowded the sea will be.
class FleetPreview : public QWidget {
public:
    FleetPreview() { setFixedSize(176, 176); }

    /// With no fleet the sea is empty and faded.
    void present(const battleship::Rules& rules, const std::optional<battleship::Fleet>& fleet)
    {
        rules_ = rules;
        fleet_ = fleet;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const auto [columns, rows] = rules_.board;
        const qreal cell = (width() - 1.0) / std::max(columns, rows);
        const QRectF sea(0, 0, columns, rows);

        QPainter painter(this);
        painter.translate((width() - 1 - columns * cell) / 2, (height() - 1 - rows * cell) / 2);
        painter.scale(cell, cell);
        painter.fillRect(sea, theme.shallowSea);
        painter.setPen(QPen(theme.gridLine, 0));
        for (int x = 0; x <= columns; ++x)
            painter.drawLine(QLineF(x, 0, x, rows));
        for (int y = 0; y <= rows; ++y)
            painter.drawLine(QLineF(0, y, columns, y));
        if (!fleet_)
            return painter.fillRect(sea, kit::withAlpha(theme.window, 0.7));
        int slot = 0;
        for (const battleship::Ship& ship : *fleet_) {
            painter.save();
            painter.translate(ship.origin.x + 0.5, ship.origin.y + 0.5);
            painter.rotate(ship.last().y > ship.origin.y ? 90 : 0);
            art_.draw(painter, shipArt(rules_, slot++), QRectF(-0.5, -0.5, ship.length, 1));
            painter.restore();
        }
    }

private:
    battleship::Rules rules_ = battleship::russianRules();
    std::optional<battleship::Fleet> fleet_;
    kit::Art art_;
};

/// A ship's length as a figure and a row of blocks, which are hollow while the fleet has no such ship.
class LengthSign : public QWidget {
public:
    LengthSign(int length, const kit::Stepper& count) : length_(length), count_(count)
    {
        setFixedSize(count.sizeHint().width(), fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        const bool inFleet = count_.value() > 0;
        const int indent = fontMetrics().horizontalAdvance("0") + 6;
        const int pitch = (width() - indent) / battleship::kMaxShipLength;
        QPainter painter(this);
        painter.setPen(inFleet ? theme.accent : theme.mutedText);
        painter.drawText(rect().adjusted(2, 0, 0, 0), Qt::AlignVCenter, QString::number(length_));
        painter.setBrush(inFleet ? QBrush(theme.accent) : Qt::NoBrush);
        for (int block = 0; block < length_; ++block)
            painter.drawRect(indent + block * pitch, (height() - pitch) / 2 + 1, pitch - 2, pitch - 2);
    }

private:
    int length_;
    const kit::Stepper& count_;
};

class NewBattleshipDialog : public opponents::NewGameDialog {
    Q_DECLARE_TR_FUNCTIONS(NewBattleshipDialog)

public:
    NewBattleshipDialog(kit::Preferences& preferences, QWidget* parent)
        : NewGameDialog(storage::kBattleship, preferences, parent),
          columns_(new kit::Stepper(tr("Columns"), battleship::kMinBoardSide, battleship::kMaxBoardSide)),
          rows_(new kit::Stepper(tr("Rows"), battleship::kMinBoardSide, battleship::kMaxBoardSide)),
          touching_(new QCheckBox(tr("May touch"))),
          learning_(new QCheckBox(tr("Learn &my habits from finished games")))
    {
        setWindowTitle(tr("New game of Battleship"));
        const control::BattleshipOptions last = rememberedBattleshipOptions(preferences);
        for (const HousePreset preset : kHousePresetNames.values())
            listed_.push_back(houseRules(preset));
        for (const battleship::Rules& ready : listed_)
            preset_->addItem(rulesName(ready));
        listed_.push_back(rememberedHouseRules(preferences));
        preset_->addItem(BattleshipWords::term(battleship::Preset::House).name);
        preset_->setCurrentText(rulesName(last.rules));
        preset_->setObjectName("preset");
        form().addRow(tr("&Rules:"), preset_);
        presetNote_ = addNote();
        addHouseSteppers();
        showInSteppers(last.rules);

        for (const battleship::TurnRule rule : battleship::kTurnRuleNames.values())
            turn_->addItem(BattleshipWords::term(rule).name);
        turn_->setCurrentIndex(static_cast<int>(last.rules.turn));
        turn_->setObjectName("turn");
        form().addRow(tr("&Turns:"), turn_);
        turnNote_ = addNote();
        addStarterRow(tr("&First shot:"), last.starter);
        learning_->setChecked(preferences.get(opponents::kLearningSetting));
        form().addRow(learning_);
        previewNote_ = addPreview(preview_);

        connect(preset_, &QComboBox::currentIndexChanged, this, [this](int index) {
            showInSteppers(listed_.at(index));
            // A turn rule that comes with no fleet, such as Salvo, was chosen for its own sake.
            if (std::ranges::find(listed_, rules().turn, &battleship::Rules::turn) != listed_.end())
                turn_->setCurrentIndex(static_cast<int>(listed_.at(index).turn));
            refresh();
        });
        connect(turn_, &QComboBox::currentIndexChanged, this, &NewBattleshipDialog::refresh);
        complete();
    }

    storage::Record chosenGame(std::optional<Seed> seed) const override { return newRecord(options(seed)); }
    net::Offer chosenOffer(bool assistance) const override { return newOffer(options({}), assistance); }

private:
    control::BattleshipOptions options(std::optional<Seed> seed) const
    {
        return opponents::against(
            control::BattleshipOptions{.rules = rules(), .starter = starter(), .seed = seed}, opponent());
    }

    /// For the size of the board, and for how many ships there are of each length.
    void addHouseSteppers()
    {
        constexpr int kPerRow = 4;
        auto* grid = new QGridLayout(house_);
        grid->setContentsMargins(0, 0, 0, 6);
        grid->setVerticalSpacing(0);
        const auto caption = [](const QString& text) {
            QLabel* label = kit::makeLabel(text, kit::TextRole::Caption);
            label->setIndent(2);
            return label;
        };
        grid->addWidget(caption(tr("Columns")), 0, 0);
        grid->addWidget(caption(tr("Rows")), 0, 1);
        grid->addWidget(caption(tr("Contact between ships")), 0, 2, 1, 2);
        grid->addWidget(columns_, 1, 0);
        grid->addWidget(rows_, 1, 1);
        grid->addWidget(touching_, 1, 2, 1, 2);
        for (int length = 1; length <= battleship::kMaxShipLength; ++length) {
            kit::Stepper* count = ships_[length] =
                new kit::Stepper(tr("Ships of length %1").arg(length), 0, battleship::kMaxShips);
            const int row = 3 + 3 * ((length - 1) / kPerRow);
            grid->setRowMinimumHeight(row - 1, 4);
            grid->addWidget(new LengthSign(length, *count), row, (length - 1) % kPerRow);
            grid->addWidget(count, row + 1, (length - 1) % kPerRow);
        }
        form().addRow(house_);

        const auto takeEdit = [this] {
            listed_.back() = rules();
            listed_.back().turn = battleship::Rules().turn;
            house_->update();
            refresh();
        };
        for (const kit::Stepper* stepper : house_->findChildren<kit::Stepper*>())
            connect(stepper, &kit::Stepper::changed, this, takeEdit);
        kit::onClick(touching_, this, takeEdit);
    }

    void showInSteppers(const battleship::Rules& shown)
    {
        columns_->setValue(shown.board.width);
        rows_->setValue(shown.board.height);
        touching_->setChecked(shown.contact == battleship::Contact::Touch);
        for (const auto& [length, count] : ships_)
            count->setValue(static_cast<int>(std::ranges::count(shown.fleet, length)));
        house_->update();
    }

    /// They may be unplayable.
    battleship::Rules rules() const
    {
        battleship::Rules chosen{.board = {columns_->value(), rows_->value()},
                                 .contact = touching_->isChecked() ? battleship::Contact::Touch
                                                                   : battleship::Contact::Apart,
                                 .turn = static_cast<battleship::TurnRule>(turn_->currentIndex())};
        for (const auto& [length, count] : ships_)
            chosen.fleet.insert(chosen.fleet.end(), static_cast<std::size_t>(count->value()), length);
        return chosen;
    }

    static QString objectionTo(const battleship::Rules& chosen)
    {
        if (const auto fault = battleship::checkRules(chosen))
            return BattleshipWords::explain(*fault);
        switch (battleship::checkFit(chosen)) {
        case battleship::Fit::Fits: break;
        case battleship::Fit::CannotFit: return tr("This fleet cannot fit on this board.");
        case battleship::Fit::TooCrowded:
            return tr("This fleet is too crowded. Take out a ship or widen the board.");
        }
        return {};
    }

    QString explainChoices() override
    {
        const battleship::Rules chosen = rules();
        const bool house = preset_->currentIndex() == preset_->count() - 1;
        //: %1 is a list of numbers.
        presetNote_->setText(
            housePresetOf(chosen)
                ? tr("Ships of lengths %1, that never touch.").arg(shipLengthsText(chosen.fleet))
                : BattleshipWords::term(battleship::presetOf(chosen)).meaning);
        preset_->setAccessibleDescription(presetNote_->text());
        form().setRowVisible(presetNote_, !house);
        form().setRowVisible(house_, house);
        turnNote_->setText(BattleshipWords::term(chosen.turn).meaning);
        turn_->setAccessibleDescription(turnNote_->text());
        form().setRowVisible(learning_, opponent() == storage::Opponent(battleship::Level::Admiral));

        QString objection = objectionTo(chosen);
        Random random(Seed{}, "preview");
        preview_->present(chosen,
                          objection.isEmpty() ? battleship::randomFleet(chosen, random) : std::nullopt);
        const double cells = sumOf(chosen.fleet, std::identity());
        //: %1 is the share of the board that the ships cover, such as "20%".
        previewNote_->setText(tr("%n ship(s) on %1 of the sea", nullptr, chosen.shipCount())
                                  .arg(kit::percentText(cells / (chosen.board.width * chosen.board.height))));
        return objection;
    }

    void rememberChoices(kit::Preferences& preferences) const override
    {
        remember(preferences, rules(), starter());
        preferences.set(opponents::kLearningSetting, learning_->isChecked());
    }

    /// One for each entry of `preset_`. The last is the player's own.
    std::vector<battleship::Rules> listed_{battleship::russianRules(), battleship::classicRules()};
    QComboBox* preset_ = new QComboBox;
    QLabel* presetNote_ = nullptr;
    QWidget* house_ = new QWidget;
    kit::Stepper* columns_;
    kit::Stepper* rows_;
    QCheckBox* touching_;
    std::map<int, kit::Stepper*, std::greater<>> ships_; ///< By length.
    QComboBox* turn_ = new QComboBox;
    QLabel* turnNote_ = nullptr;
    QCheckBox* learning_;
    FleetPreview* preview_ = new FleetPreview;
    QLabel* previewNote_ = nullptr;
};

} // namespace

opponents::NewGameDialog* makeBattleshipDialog(kit::Preferences& preferences, QWidget* parent,
                                               const std::any& /*own*/)
{
    return new NewBattleshipDialog(preferences, parent);
}

} // namespace gridfire::ui::battleship_view
