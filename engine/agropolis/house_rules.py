"""Our own rulings and stand-ins. After a change, ``python -m scripts.house_rules`` copies them into the manual."""

HOUSE_RULES = (
    "The blocks on the 18 cards are our own stand-ins, not those of the printed cards. Whoever hosts the bot can "
    "replace them.",
    "The goals and feed fees follow players' transcriptions, so they may differ from the printed cards.",
    "When roads, groups, rows or columns tie for longest or largest, each goal uses whichever scores best for it.",
    "Count Your Chickens (goal 4): two blocks are across the road from each other when they are two steps apart in a "
    "row or column, and a straight road runs between them. A pen scores once, however many others it faces.",
    "All the Way Home (goal 5): a pig pen is on the way home when it is beside any block of the longest road, "
    "whichever way the road runs there.",
    "Cornfed (goal 7): a block with two cow pens needs three cornfields beside it, and still earns only 2 points.",
    "Happy Cows (goal 9): a road is near a cow when it runs through any block beside the cow's block. A road that "
    "passes on two sides counts once.",
    "Cornercopia (goal 15): a hole in the map makes a corner just as the outer edge does.",
    "A goal that has nothing to measure fails. Every pig pen costs points under goal 5 if the farm has no road, and "
    "under goal 10 if it has no vineyard. A farm without chickens loses 4 points under goal 4.",
)
