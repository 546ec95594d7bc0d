# Promotion (1A5, 2A3). Model-written.
- id: hf4-core-084
  title: A Factory of the right letter is no Colony
  move: {ruleset: hf4, action: promote, without: [module-2, module-3, futures],
         facts: {card: freighter, dome_icon: S, site: {spectral_type: S, factory: you, colony: false}}}
  expect: {verdict: illegal, cites: ["1A5|1A5a"]}
- id: hf4-promote-the-example-of-the-push-colony-on-mercury
  title: The example of the push colony on Mercury
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: push, site: {factory: you, colony: true, push: true}}}
  expect: {verdict: legal, cites: [1A5a, 1A5, 1B6, 1Bd]}
- id: hf4-promote-a-factory-with-no-dome-will-not-do
  title: A Factory with no dome will not do
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: S, site: {factory: you, colony: false, spectral_type: S}}}
  expect: {verdict: illegal, cites: [1A5]}
- id: hf4-promote-the-wrong-letter
  title: The wrong letter
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: gw-thruster, dome_icon: H, site: {colony: true, spectral_type: D}}}
  expect: {verdict: illegal, cites: [1A5a, 2A3a]}
- id: hf4-promote-a-submarine-colony-makes-a-tw-thruster
  title: A submarine colony makes a TW thruster
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: gw-thruster, dome_icon: submarine, site: {factory: you, colony: true, wave: true}}}
  expect: {verdict: legal, cites: [1C3]}
- id: hf4-promote-the-sites-icon-is-asked-for
  title: The Site's icon is asked for
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: colonist, dome_icon: astrobiology, site: {colony: true}}}
  expect: {verdict: needs-facts, cites: [1A5a], asks: site.leaf}
- id: hf4-promote-a-lab-serves-for-any-icon
  title: A Lab serves for any icon
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: colonist, bernal_there: lab}}
  expect: {verdict: legal, cites: [2A3c, 1A5b]}
- id: hf4-promote-an-unpromoted-bernal-is-no-lab
  title: An unpromoted Bernal is no Lab
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: colonist, bernal_there: anchored, site: {colony: false}}}
  expect: {verdict: illegal, cites: [2A3]}
- id: hf4-promote-a-lab-does-not-promote-another-bernal
  title: A Lab does not promote another Bernal
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: bernal, bernal_there: lab, anchored: false}}
  expect: {verdict: illegal, cites: [2A3b]}
- id: hf4-promote-the-example-of-the-bernal-at-phaethon
  title: The example of the Bernal at phaethon
  move: {ruleset: hf4, action: promote, without: [module-1, module-3],
         facts: {card: bernal, anchored: true, dome_icon: push, site: {factory: you, colony: true, push: true}}}
  expect: {verdict: legal, cites: [2A3b, 2A5e, 2A3a]}
- id: hf4-promote-an-ordinary-thruster-has-no-purple-side
  title: An ordinary thruster has no Purple-Side
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: thruster}}
  expect: {verdict: illegal, cites: [1A5]}
- id: hf4-promote-not-from-the-hand
  title: Not from the Hand
  move: {ruleset: hf4, action: promote, without: [module-1, module-3],
         facts: {card: colonist, in_hand: true}}
  expect: {verdict: illegal, cites: [2A3]}
- id: hf4-promote-an-opponents-colony-by-consent
  title: An opponent's Colony by consent
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: C, site: {factory: opponent, colony: true, spectral_type: C}, permission: true}}
  expect: {verdict: legal, cites: [1A5c, 2A3d]}
- id: hf4-promote-an-opponents-colony-refused
  title: An opponent's Colony refused
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: C, site: {factory: opponent, colony: true, spectral_type: C}, permission: false, active_law: centrist}}
  expect: {verdict: illegal, cites: [1A5c]}
- id: hf4-promote-freedom-to-roam-covers-it-in-this-printing
  title: Freedom to roam covers it in this printing
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: C, site: {factory: opponent, colony: true, spectral_type: C}, permission: false, active_law: individuality}}
  expect: {verdict: legal, cites: [O5f], later: illegal}
- id: hf4-promote-a-prospector-promotes-as-a-free-action
  title: A prospector promotes as a free action
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: colonist, bernal_there: lab, already_operated: true, specialist: prospector}}
  expect: {verdict: legal, cites: [2C1b]}
- id: hf4-promote-a-miner-does-not
  title: A miner does not
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: colonist, bernal_there: lab, operation: false, specialist: miner}}
  expect: {verdict: illegal, cites: [2C1b, 2C1]}
- id: hf4-promote-not-in-the-core-game
  title: Not in the core game
  move: {ruleset: hf4, action: promote, without: [module-1, module-2, module-3],
         facts: {}}
  expect: {verdict: illegal, cites: [A2d]}
- id: hf4-free-market-a-purple-freighter-is-not-sold
  title: A purple Freighter is not sold
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: purple, card: freighter}}
  expect: {verdict: illegal, cites: [1A5d, 2A3e]}
- id: hf4-free-market-nor-a-purple-bernal-with-module-2-alone
  title: Nor a purple Bernal with Module 2 alone
  move: {ruleset: hf4, action: free-market, without: [module-1, module-3],
         facts: {side: purple, card: bernal}}
  expect: {verdict: illegal, cites: [2A3e]}
- id: hf4-free-market-a-purple-robot-sells-as-a-black-side
  title: A purple Robot sells as a Black-Side
  move: {ruleset: hf4, action: free-market, without: [module-3],
         facts: {side: purple, card: robot-colonist, stock_price: 8}}
  expect: {verdict: legal, cites: [2C2a, 2C2b], figures: {price: 8}}
- id: hf4-trade-a-purple-card-is-not-traded
  title: A purple card is not traded
  move: {ruleset: hf4, action: trade, without: [module-3],
         facts: {item: promoted-card}}
  expect: {verdict: illegal, cites: [2A3e, 1A5d]}
- id: hf4-promote-naming-the-card-raises-no-colony
  title: A question about the War that names the card leaves its Colony unchecked
  move: {ruleset: hf4, action: promote, facts: {card: freighter, politics: war, zone: saturn, delegates: []}}
  expect: {verdict: legal, cites: [3D4e], unchecked: [dome_icon]}
- id: hf4-promote-the-colony-is-asked
  title: Whether the Site has a Colony is asked
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: M, site: {spectral_type: M}}}
  expect: {verdict: needs-facts, cites: [1A5], asks: site.colony}
- id: hf4-promote-no-factory-so-no-colony
  title: A Site with no Factory has no Colony
  move: {ruleset: hf4, action: promote, without: [module-3],
         facts: {card: freighter, dome_icon: M, site: {spectral_type: M, factory: nobody}}}
  expect: {verdict: illegal, cites: [1A5]}
