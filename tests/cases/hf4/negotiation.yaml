# Model-written cases.
- id: hf4-trade-both-must-agree
  title: Both must agree
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {agreed: false}}
  expect: {verdict: illegal, cites: [N]}
- id: hf4-trade-a-deal-binds-in-its-turn
  title: A deal binds in its Turn
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {promise: broken-same-turn}}
  expect: {verdict: illegal, cites: [N]}
- id: hf4-trade-and-not-later
  title: And not later
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {promise: broken-later-turn}}
  expect: {verdict: legal, cites: [N]}
- id: hf4-trade-the-example-of-aqua-in-an-auction
  title: The example of Aqua in an auction
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: aqua, amount: 1, moment: during-operation}}
  expect: {verdict: legal, cites: [N1, Na]}
- id: hf4-trade-no-cards-during-an-auction
  title: No cards during an auction
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: hand-card, moment: during-operation}}
  expect: {verdict: illegal, cites: [Na]}
- id: hf4-trade-no-more-aqua-than-you-have
  title: No more Aqua than you have
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {amount: 4, aqua: 3}}
  expect: {verdict: illegal, cites: [N1]}
- id: hf4-trade-no-glory
  title: No glory
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: glory}}
  expect: {verdict: illegal, cites: [Nb]}
- id: hf4-trade-a-promoted-robot
  title: A promoted Robot
  move: {ruleset: hf4, action: trade, without: [module-1, module-3, futures],
    facts: {item: promoted-robot}}
  expect: {verdict: legal, cites: [Nb]}
- id: hf4-trade-a-hand-card
  title: A Hand card
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: hand-card}}
  expect: {verdict: legal, cites: [N2]}
- id: hf4-trade-not-straight-back
  title: Not straight back
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: hand-card, just_traded: true}}
  expect: {verdict: illegal, cites: [N2a]}
- id: hf4-trade-a-factory
  title: A Factory
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: factory}}
  expect: {verdict: legal, cites: [N3, N3a]}
- id: hf4-trade-cards-stay-where-they-are
  title: Cards stay where they are
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: stack-card, colocated: false}}
  expect: {verdict: illegal, cites: [N3]}
- id: hf4-trade-no-piece-to-replace-it
  title: No piece to replace it
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: claim-disk, spare_piece: false}}
  expect: {verdict: illegal, cites: [N3b]}
- id: hf4-trade-the-example-of-a-third-outpost
  title: The example of a third outpost
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: stack, third_outpost: true}}
  expect: {verdict: legal, cites: [N3b]}
- id: hf4-trade-no-room-made-out-of-turn
  title: No room made out of Turn
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {discards_out_of_turn: true}}
  expect: {verdict: illegal, cites: [N3c]}
- id: hf4-trade-never-the-crew
  title: Never the Crew
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: crew}}
  expect: {verdict: illegal, cites: [B6]}
- id: hf4-trade-a-rescue
  title: A rescue
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: crew-passage}}
  expect: {verdict: legal, cites: [N3d]}
- id: hf4-trade-a-passenger-does-no-work
  title: A passenger does no work
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: crew-passage, crew_serves_receiver: true}}
  expect: {verdict: illegal, cites: [N3d]}
- id: hf4-trade-taxes-are-not-lent
  title: Taxes are not lent
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: other-privilege}}
  expect: {verdict: illegal, cites: [N4]}
- id: hf4-trade-a-push
  title: A push
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: powersat}}
  expect: {verdict: legal, cites: [N4a]}
- id: hf4-trade-a-push-needs-the-icon
  title: A push needs the icon
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: powersat, pushable: false}}
  expect: {verdict: illegal, cites: [N4a]}
- id: hf4-trade-no-privilege-to-lend-in-anarchy
  title: No privilege to lend in Anarchy
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: powersat, politics: anarchy}}
  expect: {verdict: illegal, cites: [B6a]}
- id: hf4-trade-a-factorys-push-in-anarchy
  title: A Factory's push in Anarchy
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: powersat, politics: anarchy, powersat_ability: true}}
  expect: {verdict: legal, cites: [N4a]}
- id: hf4-trade-leave-for-luna
  title: Leave for Luna
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: first-player-favor}}
  expect: {verdict: legal, cites: [N4e, N6b]}
- id: hf4-trade-an-assist
  title: An assist
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: factory-assist}}
  expect: {verdict: legal, cites: [N5]}
- id: hf4-trade-an-ability-from-afar
  title: An Ability from afar
  move: {ruleset: hf4, action: trade, without: [module-1, module-2, module-3, futures],
    facts: {item: ability, colocated: false}}
  expect: {verdict: illegal, cites: [N7]}
- id: hf4-trade-no-promoted-card-under-module-1-alone
  title: No promoted card under Module 1 alone
  move: {ruleset: hf4, action: trade, without: [module-2, module-3, futures], facts: {item: promoted-card}}
  expect: {verdict: illegal, cites: [Nb, 1A5d]}
