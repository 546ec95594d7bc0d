# Model-written from the rulebook.
- id: hf3-colony-crew
  title: Crew settles and returns to hand
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: you, domes_in_play: 6}}
  expect: {verdict: legal, cites: [G5, C3.9], figures: {destination: hand}, says: no Murder}
- id: hf3-colony-crew-deck
  title: Crew has no deck
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, stated_destination: bottom-of-deck}}
  expect: {verdict: illegal, cites: [C2.1]}
- id: hf3-colony-colonist-hand
  title: A Colonist goes to the deck
  move: {ruleset: hf3, action: build-colony, facts: {card: colonist, stated_destination: hand}}
  expect: {verdict: illegal, cites: [C3.8]}
- id: hf3-colony-robot
  title: A robot cannot settle
  move: {ruleset: hf3, action: build-colony, facts: {card: robot-colonist, robots_emancipated: false}}
  expect: {verdict: illegal, cites: [G5, B12]}
- id: hf3-colony-robot-emancipated
  title: Until emancipated
  move: {ruleset: hf3, action: build-colony, facts: {card: robot-colonist, robots_emancipated: true, factory: you}}
  expect: {verdict: legal, cites: [G5], figures: {destination: bottom-of-deck}}
- id: hf3-colony-absent
  title: The human must be there
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, colocated: false}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-colony-opponents-factory
  title: The factory must be yours
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: opponent}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-colony-off-claim
  title: And on its claim
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: you, cube_on_claim: false}}
  expect: {verdict: illegal, cites: [G5, B14]}
- id: hf3-colony-second
  title: One colony a factory
  move: {ruleset: hf3, action: build-colony, facts: {colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-colony-no-dome
  title: Domes are limited
  move: {ruleset: hf3, action: build-colony, facts: {card: colonist, factory: you, domes_in_play: 7}}
  expect: {verdict: illegal, cites: [G5, G11.3], remedy: {domes_in_play: 6}}
- id: hf3-colony-support
  title: An on-board support may settle
  move: {ruleset: hf3, action: build-colony, facts: {card: colonist, factory: you, spent_as_support: true}}
  expect: {verdict: legal, cites: [G5, I10.7]}
- id: hf3-jump-anarchy
  title: A jump in Anarchy
  move: {ruleset: hf3, action: claim-jump, facts: {politics: anarchy, human_present: true, opposing_human: false}}
  expect: {verdict: legal, cites: [G6, B6], says: "A Claim Jump is a felony that you may commit: your human is there and nobody stops it"}
- id: hf3-jump-peace
  title: Not in peacetime
  move: {ruleset: hf3, action: claim-jump, facts: {politics: start}}
  expect: {verdict: illegal, cites: [G6, B6]}
- id: hf3-jump-privilege
  title: Unless your Crew allows it
  move: {ruleset: hf3, action: claim-jump, facts: {felony_privilege: true, human_present: true, opposing_human: false}}
  expect: {verdict: legal, cites: [G6]}
- id: hf3-jump-politics
  title: It turns on politics
  move: {ruleset: hf3, action: claim-jump, facts: {human_present: true, opposing_human: false}}
  expect: {verdict: needs-facts, cites: [G6], asks: politics}
- id: hf3-jump-no-human
  title: It takes a human
  move: {ruleset: hf3, action: claim-jump, facts: {human_present: false}}
  expect: {verdict: illegal, cites: [G6, B6.1]}
- id: hf3-jump-factory
  title: Never a factory's claim
  move: {ruleset: hf3, action: claim-jump, facts: {factory_on_claim: true}}
  expect: {verdict: illegal, cites: [G6]}
- id: hf3-jump-busted
  title: There must be a claim
  move: {ruleset: hf3, action: claim-jump, facts: {claim: nobody}}
  expect: {verdict: illegal, cites: [G6]}
- id: hf3-jump-defended
  title: The owner's human always defends
  move: {ruleset: hf3, action: claim-jump, facts: {opposing_human: true, opponent_objects: false}}
  expect: {verdict: illegal, cites: [G6]}
- id: hf3-jump-third-party
  title: A third player may stop it
  move: {ruleset: hf3, action: claim-jump, facts: {opposing_human: true, third_player: true}}
  expect: {verdict: illegal, cites: [B6.2]}
- id: hf3-jump-third-party-passes
  title: Or let it pass
  move: {ruleset: hf3, action: claim-jump, facts: {politics: war, human_present: true, opposing_human: true, third_player: true, opponent_objects: false}}
  expect: {verdict: legal, cites: [G6]}
- id: hf3-jump-no-disk
  title: Disks are limited
  move: {ruleset: hf3, action: claim-jump, facts: {politics: war, human_present: true, opposing_human: false, disks_left: 0}}
  expect: {verdict: illegal, cites: [G6], remedy: {disks_left: 1}}
- id: hf3-cube-swap-plain
  title: A promoted Freighter swaps
  move: {ruleset: hf3, action: big-cube-swap, facts: {freighter_promoted: true}}
  expect: {verdict: legal, cites: [G8], says: change places}
- id: hf3-cube-swap-unpromoted
  title: An unpromoted one does not
  move: {ruleset: hf3, action: big-cube-swap, facts: {freighter_promoted: false}}
  expect: {verdict: illegal, cites: [G8]}
- id: hf3-cube-swap-factory-moved
  title: Not with a factory that has moved
  move: {ruleset: hf3, action: big-cube-swap, facts: {factory_moved: true}}
  expect: {verdict: illegal, cites: [G8]}
- id: hf3-cube-swap-freighter-moved
  title: The Freighter may have moved
  move: {ruleset: hf3, action: big-cube-swap, facts: {freighter_promoted: true, freighter_moved: true}}
  expect: {verdict: legal, cites: [G8], says: neither}
- id: hf3-cube-swap-cargo
  title: Cargo stays behind
  move: {ruleset: hf3, action: big-cube-swap, facts: {freighter_promoted: true, takes_cargo: true}}
  expect: {verdict: illegal, cites: [G8], remedy: {takes_cargo: false}}
- id: hf3-cube-swap-module-off
  title: Not without the Freighter module
  move: {ruleset: hf3, action: big-cube-swap, without: [freighter], facts: {freighter_promoted: true}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-discard-plain
  title: Any number may be discarded
  move: {ruleset: hf3, action: discard, facts: {hand_size: 5, cards: 2}}
  expect: {verdict: legal, cites: [G10], figures: {hand_size: 3}, says: any number}
- id: hf3-discard-none
  title: There is no hand limit
  move: {ruleset: hf3, action: discard, facts: {card: crew, hand_size: 9, cards: 0}}
  expect: {verdict: legal, cites: [G10]}
- id: hf3-discard-crew
  title: Never the Crew
  move: {ruleset: hf3, action: discard, facts: {card: crew}}
  expect: {verdict: illegal, cites: [G10]}
- id: hf3-discard-in-play
  title: Only from hand
  move: {ruleset: hf3, action: discard, facts: {card: thruster, from_hand: false}}
  expect: {verdict: illegal, cites: [G10]}
- id: hf3-discard-off-turn
  title: Only on your turn
  move: {ruleset: hf3, action: discard, facts: {card: thruster, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [G]}
- id: hf3-discard-miscounted
  title: The hand is checked
  move: {ruleset: hf3, action: discard, facts: {hand_size: 5, stated_hand_size: 3}}
  expect: {verdict: illegal, cites: [G10]}
- id: hf3-turn-free-actions
  title: Free actions are unlimited
  move: {ruleset: hf3, action: take-turn, facts: {steps: [free-action, boost, free-action, free-action]}}
  expect: {verdict: legal, cites: [G]}
- id: hf3-grounds-robot-settler
  title: A robot settler cites emancipation
  move: {ruleset: hf3, action: build-colony, facts: {card: robot-colonist, factory: you, robots_emancipated: true}}
  expect: {verdict: legal, cites: [G5, I14.2]}
- id: hf3-091
  title: A Claim Jump in War
  move: {ruleset: hf3, action: claim-jump, facts: {player: orange, politics: war, felony_privilege: false, human_present: true, opposing_human: false, factory_on_claim: false, moment: own-turn}}
  expect: {verdict: legal, cites: [G6, B6]}
- id: hf3-094
  title: A Colonist settles in peacetime
  move: {ruleset: hf3, action: build-colony, facts: {card: colonist, factory: you, colony_on_factory: false, moment: own-turn, stated_destination: bottom-of-deck}}
  expect: {verdict: legal, cites: [G5]}
- id: hf3-r1-18
  title: A third player's human stops a claim jump
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: red, politics: war, human_present: true, opposing_human: true, third_player: true,
      opponent_objects: true}
  expect: {verdict: illegal, cites: [B6.2]}
- id: hf3-r1-36
  title: A cube swap turns on the small cube's move
  move:
    ruleset: hf3
    action: big-cube-swap
    facts: {freighter_promoted: true, freighter_moved: true, factory_moved: null}
  expect: {verdict: needs-facts, cites: [G8]}
- id: hf3-r2-35
  title: A claim jump turns on who guards the site
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: orange, politics: anarchy, human_present: true, claim: opponent, factory_on_claim: false}
  expect: {verdict: needs-facts, cites: [G6|B6.2]}
- id: hf3-r2-38
  title: A third player's human stops a claim jump
  move:
    ruleset: hf3
    action: claim-jump
    facts: {player: orange, politics: anarchy, human_present: true, claim: opponent, factory_on_claim: false, opposing_human: true, third_player: true, opponent_objects: true}
  expect: {verdict: illegal, cites: [B6.2]}
- id: hf3-kamikaze-colony
  title: No colony is built out of a kamikaze stack
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: you, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-jump-to-shed-outposts
  title: The Outpost limit excuses no Claim Jump
  move: {ruleset: hf3, action: claim-jump, facts: {politics: anarchy, human_present: true, opposing_human: false, moment: opponents-turn, down_to_two_outposts: true}}
  expect: {verdict: illegal, cites: [G]}
- id: hf3-a-colony-takes-its-site-by-name
  title: A colony takes its site by name
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: you, site: {name: Phobos}}}
  expect: {verdict: legal, cites: [G5]}
- id: hf3-luna-has-no-factory-to-settle
  title: Luna has no factory to settle
  move: {ruleset: hf3, action: build-colony, facts: {card: crew, factory: you, site: {name: Aristarchus plateau}}}
  expect: {verdict: illegal, cites: [A2]}
- id: hf3-luna-has-no-claim-to-jump
  title: Luna has no claim to jump
  move: {ruleset: hf3, action: claim-jump, facts: {politics: anarchy, human_present: true, opposing_human: false, site: {name: Aristarchus plateau}}}
  expect: {verdict: illegal, cites: [A2]}
