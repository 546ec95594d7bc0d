# Model-written from the rulebook.
- id: hf3-decommission-card
  title: A card returns to hand
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card}}
  expect: {verdict: legal, cites: [G11, C2.1, C2, C], figures: {destination: hand}, says: your hand}
- id: hf3-decommission-card-to-deck
  title: A patent does not go to its deck
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: glitch, stated_destination: bottom-of-deck}}
  expect: {verdict: illegal, cites: [C2.1], remedy: {stated_destination: hand}}
- id: hf3-decommission-not-yours
  title: Only your own components
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, yours: false}}
  expect: {verdict: illegal, cites: [G11, B13]}
- id: hf3-decommission-glitch-voluntary
  title: Picking a card for a Glitch is involuntary
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: glitch, stated_voluntary: true}}
  expect: {verdict: illegal, cites: [C1]}
- id: hf3-decommission-industrialize-voluntary
  title: Industrializing is voluntary
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: industrialize, stated_voluntary: true}}
  expect: {verdict: legal, cites: [C1, C2.1], says: returns to your hand}
- id: hf3-decommission-rocket
  title: A scrapped Rocket leaves an Outpost
  move: {ruleset: hf3, action: decommission, facts: {component: rocket-figure, stated_outpost: true}}
  expect: {verdict: legal, cites: [C2.2, C3.1, B8], figures: {destination: supply, leaves_outpost: true}}
- id: hf3-decommission-rocket-fuel
  title: Its fuel is lost
  move: {ruleset: hf3, action: decommission, facts: {component: rocket-figure, keeps_fuel: true}}
  expect: {verdict: illegal, cites: [C3.1]}
- id: hf3-decommission-rocket-to-hand
  title: A figure goes to the supply
  move: {ruleset: hf3, action: decommission, facts: {component: rocket-figure, stated_destination: hand}}
  expect: {verdict: illegal, cites: [C2.2]}
- id: hf3-decommission-rocket-crash
  title: A crash leaves no Outpost
  move: {ruleset: hf3, action: decommission, facts: {component: rocket-figure, cause: crash-hazard, stated_outpost: true}}
  expect: {verdict: illegal, cites: [C2.2]}
- id: hf3-decommission-fft
  title: An FFT never goes to hand
  move: {ruleset: hf3, action: decommission, facts: {component: fft, stated_destination: hand}}
  expect: {verdict: illegal, cites: [C3.2]}
- id: hf3-decommission-fft-sale
  title: An FFT has no deck
  move: {ruleset: hf3, action: decommission, facts: {component: fft, cause: free-market, stated_destination: bottom-of-deck}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-decommission-bernal
  title: A Bernal cannot be scrapped
  move: {ruleset: hf3, action: decommission, facts: {component: bernal}}
  expect: {verdict: illegal, cites: [C3.3]}
- id: hf3-decommission-ersatz-combat
  title: An Ersatz-Bernal survives combat
  move: {ruleset: hf3, action: decommission, facts: {component: ersatz-bernal, cause: combat, stated_destination: unharmed}}
  expect: {verdict: legal, cites: [C3.3]}
- id: hf3-decommission-sheltered
  title: A promoted Bernal shelters from flares
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: solar-flare, at_promoted_bernal: true}}
  expect: {verdict: illegal, cites: [C3.4]}
- id: hf3-decommission-radiator-outside
  title: A radiator in use is not sheltered
  move: {ruleset: hf3, action: decommission, facts: {component: radiator, heavy: false, cause: radiation, at_promoted_bernal: true, in_use: true}}
  expect: {verdict: legal, cites: [K5.6.2], figures: {destination: hand}}
- id: hf3-decommission-freighter
  title: Card and cube go together
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, freighter_promoted: false}}
  expect: {verdict: legal, cites: [C3.5], figures: {destination: hand}, says: together}
- id: hf3-decommission-freighter-half
  title: The cube cannot stay
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, freighter_promoted: false, keeps_other_half: true}}
  expect: {verdict: illegal, cites: [C3.5]}
- id: hf3-decommission-freighter-returns
  title: A promoted Freighter must take over a small cube
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, freighter_promoted: true, small_cubes: 1, stated_destination: hand}}
  expect: {verdict: illegal, cites: [C3.6]}
- id: hf3-decommission-freighter-cube-returns
  title: So must its cube
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-cube, cause: combat, freighter_promoted: true, small_cubes: 2}}
  expect: {verdict: legal, cites: [C3.6], figures: {destination: replaces-a-small-cube}, says: must replace}
- id: hf3-decommission-freighter-sold
  title: Even a sale would not remove it
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, cause: free-market, freighter_promoted: true, small_cubes: 2, stated_destination: bottom-of-deck}}
  expect: {verdict: illegal, cites: [C3.6]}
- id: hf3-decommission-freighter-last
  title: With no small cube it goes to hand
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, freighter_promoted: true, small_cubes: 0, stated_destination: hand}}
  expect: {verdict: legal, cites: [C3.6]}
- id: hf3-decommission-freighter-module-off
  title: No Freighter cards without the module
  move: {ruleset: hf3, action: decommission, without: [freighter], facts: {component: freighter-card}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-decommission-radiator
  title: A heavy radiator flips
  move: {ruleset: hf3, action: decommission, facts: {component: radiator, heavy: true, cause: radiation}}
  expect: {verdict: legal, cites: [C3.7], figures: {destination: flips-to-light}}
- id: hf3-decommission-radiator-crash
  title: A crash takes it whole
  move: {ruleset: hf3, action: decommission, facts: {component: radiator, heavy: true, cause: crash-hazard, stated_destination: flips-to-light}}
  expect: {verdict: illegal, cites: [C3.7]}
- id: hf3-decommission-sale
  title: A sold card goes under its deck
  move: {ruleset: hf3, action: decommission, facts: {component: radiator, heavy: true, cause: free-market}}
  expect: {verdict: legal, cites: [I6.2], figures: {destination: bottom-of-deck}}
- id: hf3-decommission-colonist
  title: A human Colonist goes to the deck
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: leo, stated_destination: hand}}
  expect: {verdict: illegal, cites: [C3.8]}
- id: hf3-decommission-robot
  title: A robot is no human
  move: {ruleset: hf3, action: decommission, facts: {robots_emancipated: false, component: robot-colonist, place: elsewhere}}
  expect: {verdict: legal, cites: [C3.8, C3.9, B12], figures: {destination: hand}}
- id: hf3-decommission-robot-emancipated
  title: An emancipated robot is
  move: {ruleset: hf3, action: decommission, facts: {component: robot-colonist, robots_emancipated: true, place: elsewhere}}
  expect: {verdict: illegal, cites: [C3.9]}
- id: hf3-decommission-starship
  title: Starship Colonists return to hand
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, cause: starship-future}}
  expect: {verdict: legal, cites: [P2.3], figures: {destination: hand}}
- id: hf3-decommission-crew-leo
  title: Crew may retire in LEO
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: leo}}
  expect: {verdict: legal, cites: [C3.9], says: in LEO}
- id: hf3-decommission-crew-colony
  title: Or at any colony
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: space-colony}}
  expect: {verdict: legal, cites: [C3.9]}
- id: hf3-decommission-crew-bernal
  title: But not at a Bernal
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: bernal}}
  expect: {verdict: illegal, cites: [C3.9]}
- id: hf3-decommission-crew-where
  title: It turns on the place
  move: {ruleset: hf3, action: decommission, facts: {component: crew}}
  expect: {verdict: needs-facts, cites: [C3.9], asks: place}
- id: hf3-decommission-crew-anarchy
  title: Anarchy allows Murder
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: elsewhere, politics: anarchy}}
  expect: {verdict: legal, cites: [C3.9, B6]}
- id: hf3-decommission-crew-crash
  title: A forced loss is no Murder
  move: {ruleset: hf3, action: decommission, facts: {component: crew, cause: crash-hazard}}
  expect: {verdict: legal, cites: [C3.9], figures: {destination: hand}}
- id: hf3-decommission-glory-lab
  title: A Glory's human may retire at a Lab
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: lab, for_glory: true}}
  expect: {verdict: legal, cites: [M1.5]}
- id: hf3-decommission-plain-lab
  title: Others may not
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: lab}}
  expect: {verdict: illegal, cites: [C3.9]}
- id: hf3-decommission-cryolibrarians
  title: The Cryolibrarians make it legal
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: elsewhere, cryolibrarians: true}}
  expect: {verdict: legal, cites: [Q2.11.6]}
- id: hf3-decommission-outpost-manned
  title: An Outpost with a human stays
  move: {ruleset: hf3, action: decommission, facts: {component: outpost, humans_aboard: true, place: elsewhere}}
  expect: {verdict: illegal, cites: [G1.2, C3.9]}
- id: hf3-decommission-outpost
  title: An unmanned one may go
  move: {ruleset: hf3, action: decommission, facts: {component: outpost}}
  expect: {verdict: legal, cites: [G11, G1.2], says: with its cards}
- id: hf3-decommission-figure-spent
  title: A cube pays for no Digital Swap
  move: {ruleset: hf3, action: decommission, facts: {component: small-cube, cause: digital-swap}}
  expect: {verdict: illegal, cites: [C3.10]}
- id: hf3-decommission-claim
  title: A bare claim may be taken back
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: false}}
  expect: {verdict: legal, cites: [G11.1], says: prospect the site again}
- id: hf3-decommission-claim-factory
  title: Not from under a fixed factory
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: true, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [G11.4, G11.1]}
- id: hf3-decommission-claim-mobile
  title: But from under a Mobile Factory
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: true, freighter_promoted: true}}
  expect: {verdict: legal, cites: [G11.4, B16]}
- id: hf3-decommission-claim-mobile-colony
  title: Unless that has a colony
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: true, freighter_promoted: true, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G11.4]}
- id: hf3-decommission-claim-marker
  title: A Future's disk stays
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, marker_disk: true}}
  expect: {verdict: illegal, cites: [I9.2]}
- id: hf3-decommission-cube-stuck
  title: Small cubes are stuck before promotion
  move: {ruleset: hf3, action: decommission, facts: {component: small-cube, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [G11.2]}
- id: hf3-decommission-cube-stuck-module-off
  title: And always without the Freighter module
  move: {ruleset: hf3, action: decommission, without: [freighter], facts: {component: small-cube}}
  expect: {verdict: illegal, cites: [G11.2]}
- id: hf3-decommission-cube-mobile
  title: A Mobile Factory may go
  move: {ruleset: hf3, action: decommission, facts: {component: small-cube, freighter_promoted: true}}
  expect: {verdict: legal, cites: [G11.2], says: may be decommissioned}
- id: hf3-decommission-cube-colony
  title: Not from under a colony
  move: {ruleset: hf3, action: decommission, facts: {component: small-cube, freighter_promoted: true, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G11.4, G5]}
- id: hf3-decommission-large-cube
  title: The large cube is never stuck
  move: {ruleset: hf3, action: decommission, facts: {component: large-cube-used-as-factory}}
  expect: {verdict: legal, cites: [G11.2], says: large cube}
- id: hf3-decommission-large-cube-colony
  title: The book is at odds over its colony
  move: {ruleset: hf3, action: decommission, facts: {component: large-cube-used-as-factory, colony_on_factory: true}}
  expect: {verdict: undecidable, cites: [G11.2, G11.4]}
- id: hf3-decommission-dome
  title: A dome is evacuated by the Crew
  move: {ruleset: hf3, action: decommission, facts: {component: space-colony, crew_in_hand: true}}
  expect: {verdict: legal, cites: [G11.3], says: new Outpost}
- id: hf3-decommission-dome-felon
  title: Felonies do not remove a dome
  move: {ruleset: hf3, action: decommission, facts: {component: space-colony, crew_in_hand: false, politics: war}}
  expect: {verdict: illegal, cites: [G11.3], remedy: {crew_in_hand: true}}
- id: hf3-decommission-combat
  title: Not during combat
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, moment: during-combat, for_capture: true}}
  expect: {verdict: illegal, cites: [G, J2.10]}
- id: hf3-decommission-capture
  title: Except to capture with a buggy
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: false, moment: during-combat, for_capture: true}}
  expect: {verdict: legal, cites: [J5.3]}
- id: hf3-decommission-mid-move
  title: Not during a move
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, moment: during-movement}}
  expect: {verdict: illegal, cites: [G, H1.3]}
- id: hf3-decommission-off-turn
  title: Not on another's turn
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [G], remedy: {moment: own-turn}}
- id: hf3-decommission-off-turn-limit
  title: Except to meet the Outpost limit
  move: {ruleset: hf3, action: decommission, facts: {component: outpost, moment: opponents-turn, down_to_two_outposts: true}}
  expect: {verdict: legal, cites: [G1.2]}
- id: hf3-decommission-kreutz
  title: The Sungrazer takes all, involuntarily
  move: {ruleset: hf3, action: decommission, facts: {component: space-colony, cause: kreutz-sungrazer}}
  expect: {verdict: legal, cites: [Q1.4], figures: {voluntary: false}}
- id: hf3-decommission-basic-freighters-card-stays-behind
  title: The basic Freighter's card stays behind
  move: {ruleset: hf3, action: decommission, without: [freighter], facts: {component: freighter-cube, stated_outpost: true}}
  expect: {verdict: legal, cites: [R2.2]}
- id: hf3-grounds-murder-in-anarchy
  title: Murder in Anarchy cites Anarchy
  move: {ruleset: hf3, action: decommission, facts: {component: crew, place: elsewhere, politics: anarchy}}
  expect: {verdict: legal, cites: [C3.9, B19.2]}
- id: hf3-grounds-murder-in-war
  title: Murder in War cites the erratum
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: elsewhere, politics: war}}
  expect: {verdict: legal, cites: [C3.9, O1]}
- id: hf3-grounds-murder-by-convicts
  title: Murder by the Convicts cites their card
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, place: elsewhere, felony_card: true}}
  expect: {verdict: legal, cites: [C3.9, Q2.11.4]}
- id: hf3-decommission-pad-at-bernal
  title: A promoted Bernal keeps off a Pad Explosion
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: pad-explosion, at_promoted_bernal: true}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-decommission-robot-asks
  title: Scrapping a robot turns on emancipation
  move: {ruleset: hf3, action: decommission, facts: {component: robot-colonist, place: elsewhere}}
  expect: {verdict: needs-facts, cites: [B12], asks: robots_emancipated}
- id: hf3-decommission-founds-colony
  title: A support that settles is not murdered
  move: {ruleset: hf3, action: decommission, facts: {component: colonist, cause: industrialize, place: elsewhere, founds_colony: true}}
  expect: {verdict: legal, cites: [C3.9, G5]}
- id: hf3-r1-37
  title: Decommissioning a Crew at a Bernal turns on politics
  move:
    ruleset: hf3
    action: decommission
    facts: {player: orange, component: crew, place: bernal, felony_privilege: false, felony_card: false,
      politics: null}
  expect: {verdict: needs-facts, cites: [C3.9]}
- id: hf3-r2-27
  title: Anarchy does not free a dome
  move:
    ruleset: hf3
    action: decommission
    facts: {player: green, component: space-colony, politics: anarchy, crew_in_hand: false, freighter_promoted: false}
  expect: {verdict: illegal, cites: [G11.3]}
- id: hf3-r2-28
  title: A Colonist retires at an opponent's Space Colony
  move:
    ruleset: hf3
    action: decommission
    facts: {player: white, component: colonist, place: space-colony, politics: capitalism, felony_privilege: false}
  expect: {verdict: legal, cites: [C3.9]}
- id: hf3-r2-39
  title: A promoted Freighter does not return to hand
  move:
    ruleset: hf3
    action: decommission
    facts: {player: purple, component: freighter-card, freighter_promoted: true, small_cubes: 2, stated_destination: hand}
  expect: {verdict: illegal, cites: [C3.6]}
- id: hf3-r3-35
  title: Lifting a dome asks where the Crew is
  move:
    ruleset: hf3
    action: decommission
    facts: {component: space-colony}
  expect: {verdict: needs-facts, cites: [G11.3]}
- id: hf3-setup-starship-loss
  title: No starship leaves without the Endgame
  move:
    ruleset: hf3
    action: decommission
    without: [endgame]
    facts: {component: patent-card, cause: starship-future}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-kamikaze-card-saved
  title: A card is decommissioned by choice out of a landed kamikaze stack
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3], says: "editors' own addition"}
- id: hf3-kamikaze-lost
  title: A kamikaze's cards are still lost in combat
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: combat, kamikaze: true}}
  expect: {verdict: legal, cites: [C2.1]}
- id: hf3-decommission-defender-capture
  title: The Defender may free a piece for a capture
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, factory_on_claim: false, for_capture: true, moment: opponents-turn}}
  expect: {verdict: legal, cites: [G11.1]}
- id: hf3-decommission-glitched-crew
  title: A Glitch takes no Crew
  move: {ruleset: hf3, action: decommission, facts: {component: crew, cause: glitch}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-decommission-robot-sold-in-leo
  title: An emancipated robot is not sold even in LEO
  move: {ruleset: hf3, action: decommission, facts: {component: robot-colonist, robots_emancipated: true, cause: free-market, place: leo}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-decommission-purple-freighter-sold
  title: A promoted Freighter is not sold
  move: {ruleset: hf3, action: decommission, facts: {component: freighter-card, cause: free-market, freighter_promoted: true}}
  expect: {verdict: illegal, cites: [I6]}
- id: hf3-decommission-fft-swapped
  title: An FFT pays for no swap
  move: {ruleset: hf3, action: decommission, facts: {component: fft, cause: digital-swap}}
  expect: {verdict: illegal, cites: [I12.4]}
- id: hf3-decommission-spent-out-of-turn
  title: No card is spent on another's turn
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, cause: industrialize, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [F]}
- id: hf3-decommission-patent-settles
  title: Only a human settles
  move: {ruleset: hf3, action: decommission, facts: {component: patent-card, founds_colony: true}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-no-second-colony-by-way-of-a-decommission
  title: No second colony by way of a decommission
  move: {ruleset: hf3, action: decommission, facts: {component: crew, founds_colony: true, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-no-colony-is-founded-without-a-factory
  title: No colony is founded without a factory
  move: {ruleset: hf3, action: decommission, facts: {component: crew, founds_colony: true, factory_on_claim: false}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-no-colony-is-founded-in-leo
  title: No colony is founded in LEO
  move: {ruleset: hf3, action: decommission, facts: {component: crew, founds_colony: true, place: leo}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-a-promoted-large-cube-on-a-claim-returns-too
  title: A promoted large cube on a claim returns too
  move: {ruleset: hf3, action: decommission, facts: {component: large-cube-used-as-factory, freighter_promoted: true, small_cubes: 2, stated_destination: supply}}
  expect: {verdict: illegal, cites: [C3.6]}
- id: hf3-a-flare-takes-no-claim-disk
  title: A flare takes no claim disk
  move: {ruleset: hf3, action: decommission, facts: {component: claim-disk, cause: solar-flare}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-a-small-cube-has-no-last-card-to-lose
  title: A small cube has no last card to lose
  move: {ruleset: hf3, action: decommission, facts: {component: small-cube, cause: last-card-left}}
  expect: {verdict: illegal, cites: [C2.2]}
- id: hf3-no-card-is-spent-on-an-operation-in-combat
  title: No card is spent on an operation in combat
  move: {ruleset: hf3, action: decommission, facts: {component: radiator, heavy: true, cause: digital-swap, moment: during-combat}}
  expect: {verdict: illegal, cites: [F]}
