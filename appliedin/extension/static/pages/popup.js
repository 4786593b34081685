// Opening the popup is the request to queue the posting in the active tab.

import { connect } from './view.js';

connect('capture');
