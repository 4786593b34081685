// The address that AppliedIn opens. Its fragment names one approval, and never reaches the employer.

import { connect } from './view.js';

connect(location.hash.slice(1));
addEventListener('hashchange', () => location.reload());
