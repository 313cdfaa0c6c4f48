#include "ui/kit/widgets/widgets.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/panel/parts.h"

#include <QEvent>
#include <QGridLayout>
#include <QScopedValueRollback>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace gridfire::ui::war_view {
namespace {

/// Something to buy: a picture and a price, over a title or else beside the pips of its levels.
class ShopButton : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(ShopButton)

public:
    struct Offer {
        QString picture;
        QString title;
        std::optional<int> price; ///< Nothing when sold out.
        bool affordable = true;
        bool picked = false;
        int level = 0; ///< Drawn as that many filled pips of `levels`.
        int levels = 0;
        bool operator==(const Offer&) const = default;
    };

    ShopButton(war::UnitType type, const QString& name, std::shared_ptr<kit::Art> art, Footnote& footnote)
        : type_(type), art_(std::move(art)), footnote_(footnote)
    {
        setAccessibleName(name);
        setAutoDefault(false);
        setFocusPolicy(Qt::TabFocus);
    }

    void setOffer(Offer offer)
    {
        const QSize before = sizeHint();
        if (std::exchange(offer_, std::move(offer)) != offer_)
            update();
        if (sizeHint() != before)
            updateGeometry();
    }

    /// Whether the click under way is the mouse's, and not a key's or a screen reader's.
    bool clickedByMouse() const { return inMouseRelease_; }

    QSize sizeHint() const override
    {
        const int line = fontMetrics().height();
        const int price = line + fontMetrics().horizontalAdvance("000");
        const QSize content =
            offer_.title.isEmpty()
                ? QSize(price, 2 * line)
                : QSize(std::max(2 * line + price, fontMetrics().horizontalAdvance(offer_.title)),
                        3 * line + kPadding);
        return content.grownBy(QMargins() + kPadding);
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override
    {
        const QEvent::Type type = event->type();
        const bool comes = type == QEvent::Enter || type == QEvent::FocusIn;
        // Later, since a button also loses the focus while its page is being destroyed.
        if (comes || type == QEvent::Leave || type == QEvent::FocusOut)
            QMetaObject::invokeMethod(
                this, [this, comes] { footnote_.pointAt(comes ? this : nullptr, type_); },
                Qt::QueuedConnection);
        const QScopedValueRollback releasing(inMouseRelease_,
                                             inMouseRelease_ || type == QEvent::MouseButtonRelease);
        return QPushButton::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionButton option;
        initStyleOption(&option);
        QStylePainter painter(this);
        painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
        painter.setRenderHint(QPainter::Antialiasing);

        const kit::Theme& theme = kit::currentTheme();
        if (offer_.picked)
            kit::drawBox(painter, rect().adjusted(2, 2, -2, -2), 5, kit::withAlpha(theme.accent, 0.16),
                         QPen(theme.accent, 2));
        const QColor ink = isEnabled() ? theme.text : theme.mutedText;
        const bool titled = !offer_.title.isEmpty();
        const qreal line = fontMetrics().height();
        const QString price = QString::number(offer_.price.value_or(0));
        const qreal priceWidth = line + fontMetrics().horizontalAdvance(price);
        const qreal side = titled ? 2 * line + 6 : line;
        const QRectF picture((width() - side - (titled ? priceWidth + 3 : line)) / 2, kPadding, side, side);
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        art_->draw(painter, offer_.picture, picture);
        painter.setOpacity(1);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(0, 0, 0, -kPadding - 1), Qt::AlignHCenter | Qt::AlignBottom,
                         offer_.title);
        painter.setPen(offer_.affordable ? ink : theme.danger);
        if (offer_.price)
            paintFigure(painter, *art_,
                        titled ? picture.topRight() + QPointF(3, line / 2 + 1)
                               : QPointF((width() - priceWidth) / 2, picture.bottom()),
                        "war/resources", price);
        for (int pip = 0; pip < offer_.levels; ++pip)
            kit::drawDisc(painter, {picture.right() + 5 + 7 * pip, picture.center().y()}, 2.5,
                          pip < offer_.level ? theme.accent : QBrush(), theme.accent);
    }

private:
    static constexpr int kPadding = 4;

    war::UnitType type_;
    std::shared_ptr<kit::Art> art_;
    Footnote& footnote_;
    Offer offer_;
    bool inMouseRelease_ = false;
};

constexpr int kShopColumns = 6;

QString whyNotBought(std::optional<war::Refusal> refusal, int shortfall)
{
    if (refusal == war::Refusal::NotEnoughResources)
        return ShopButton::tr("Needs %n more resource(s).", nullptr, shortfall);
    if (refusal == war::Refusal::PhaseOver)
        return ShopButton::tr("Building is over for this turn.");
    return refusal ? refusalText(*refusal) : QString();
}

/// The unit's card shows the `details` to the eye, and the rest stands under it.
void explain(ShopButton& button, const QString& details, const QString& facts, const QString& reason)
{
    button.setEnabled(reason.isEmpty());
    const QString note = (facts + '\n' + reason).trimmed();
    button.setWhatsThis(button.accessibleName() + '\n' + note);
    button.setAccessibleDescription((details.trimmed() + '\n' + note).trimmed());
}

void presentUnit(const war::Observation& view, war::UnitType type, bool picked, ShopButton& button)
{
    const war::UnitStats stats = view.statsOf(type);
    button.setOffer({.picture = unitArt(type, Army::Own),
                     .title = unitName(type),
                     .price = stats.cost,
                     .affordable = stats.cost <= view.resources,
                     .picked = picked});
    QString facts = ShopButton::tr("Costs %1. Key: %2").arg(stats.cost).arg(buildKeyOf(type));
    if (stats.sight > 0)
        facts += '\n' + ShopButton::tr("Sight: %1, in forest and fog too.").arg(stats.sight);
    explain(button, describeUnitType(view, type), facts,
            whyNotBought(war::whyNotBuild(view, type), stats.cost - view.resources));
}

void presentUpgrade(const war::Observation& view, war::Upgrade upgrade, ShopButton& button)
{
    const bool weapons = upgrade.kind == war::UpgradeKind::Weapons;
    const auto statWith = [&](const war::Upgrades& upgrades) {
        const war::UnitStats stats = view.rules.statsOf(upgrade.type, upgrades);
        return weapons ? stats.attack : stats.hp;
    };
    war::Upgrades bought = view.upgrades;
    const int level = bought[upgrade.type][upgrade.kind]++;
    const std::optional<int> price = war::priceOf(view, upgrade);
    const int shortfall = price.value_or(0) - view.resources;
    button.setOffer({.picture = weapons ? "war/weapons" : "war/armour",
                     .price = price,
                     .affordable = shortfall <= 0,
                     .level = level,
                     .levels = war::kMaxUpgradeLevel});
    const QString gain =
        weapons ? ShopButton::tr("Attack goes from %1 to %2, for all units of this type. Costs %3.")
                : ShopButton::tr("HP go from %1 to %2, for all units of this type. Costs %3.");
    explain(button, {},
            price ? gain.arg(statWith(view.upgrades)).arg(statWith(bought)).arg(*price) : QString(),
            whyNotBought(war::whyIllegal(view, upgrade), shortfall));
}

} // namespace

// Each unit spans two columns and has a row under it, for its two upgrades.
QWidget* makeShop(WarPresenter& presenter, Footnote& footnote)
{
    auto* shop = new QWidget;
    const auto art = std::make_shared<kit::Art>();
    const war::Observation& view = presenter.seat().observation();
    auto* grid = new QGridLayout(shop);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int column = 0; column < kShopColumns; ++column)
        grid->setColumnStretch(column, 1);
    std::vector<war::UnitType> types;
    std::ranges::copy_if(war::kUnitTypes, std::back_inserter(types), [&](war::UnitType type) {
        return view.mayBuild(type) || (view.extras.upgrades && view.rules.has(type));
    });
    // The link ends the first row, where nothing that it unfolds can move it from under the mouse.
    const int linkColumn =
        view.extras.upgrades ? 2 * static_cast<int>(types.size()) % kShopColumns : kShopColumns;
    QPushButton* unfold = kit::makeLink(ShopButton::tr("Upgrades") + " ▾");
    grid->addWidget(unfold, 0, linkColumn % kShopColumns, 1, -1, Qt::AlignCenter);
    int place = 0;
    for (const war::UnitType type : types) {
        if (place == linkColumn)
            place = kShopColumns;
        const int row = place / kShopColumns * 2;
        //: A button. %1 is "Tank" or the like.
        auto* build = new ShopButton(type, ShopButton::tr("Build: %1").arg(unitName(type)), art, footnote);
        QObject::connect(&presenter, &WarPresenter::changed, build, [&presenter, build, type] {
            presentUnit(presenter.panel(), type, presenter.marks().picked == type, *build);
        });
        kit::onClick(build, shop, [&presenter, build, type] {
            // With the mouse, the cell comes next.
            if (build->clickedByMouse())
                presenter.command(&Selection::pick, type);
            else
                presenter.command(&Commander::build, type);
        });
        grid->addWidget(build, row, place % kShopColumns, 1, 2);
        for (const war::UpgradeKind kind : war::kUpgradeKinds) {
            const war::Upgrade upgrade{type, kind};
            //: A button. %1 is "Tank" or the like, and %2 "Weapons" or "Armour".
            auto* button =
                new ShopButton(type, ShopButton::tr("Upgrade: %1, %2").arg(unitName(type), upgradeName(kind)),
                               art, footnote);
            kit::onClick(button, shop,
                         [&presenter, upgrade] { presenter.command(&Commander::upgrade, upgrade); });
            QObject::connect(unfold, &QPushButton::toggled, button, &QWidget::setVisible);
            grid->addWidget(button, row + 1, place++ % kShopColumns);
            button->hide();
            QObject::connect(&presenter, &WarPresenter::changed, button, [&presenter, button, upgrade] {
                presentUpgrade(presenter.panel(), upgrade, *button);
            });
        }
    }
    unfold->setAccessibleName(ShopButton::tr("Upgrades"));
    unfold->setCheckable(true);
    unfold->setFocusPolicy(Qt::TabFocus);
    unfold->setVisible(view.extras.upgrades);
    QObject::connect(&presenter, &WarPresenter::changed, shop, [&presenter, shop] {
        const war::Observation& board = presenter.board();
        shop->setHidden(board.layout().baseless[board.seat] || presenter.stage() == Stage::Over);
    });
    return shop;
}

} // namespace gridfire::ui::war_view
